#include "scene/mesh_batcher.h"

#include <algorithm>

#include "scene/add_ons.h"

namespace mw {
namespace {

Batch batchFor(const Plan& plan, const Pass& pass, const Mesh& mesh) {
  const bool clipped = pass.clipPlane && mesh.bounds.distancesFrom(*pass.clipPlane).low < -plan.roundingOf(mesh.bounds);
  return {mesh.desc.geometry, mesh.part, mesh.shading, mesh.mirrored, clipped, {}};
}

double keyOf(const Batch& batch) {
  return 16.0 * batch.geometry + 4 * std::to_underlying(batch.shading) + (batch.mirrored ? 2 : 0) +
         (batch.clipped ? 1 : 0);
}

}  // namespace

void MeshBatcher::addBatches(Plan& plan, Pass& pass, std::span<const Instance> visible) {
  pass.batches = addKind(plan, pass, visible, false);
  pass.blended = addKind(plan, pass, visible, true);
}

Range MeshBatcher::addKind(Plan& plan, Pass& pass, std::span<const Instance> visible, bool blended) {
  meshOrder_.clear();
  for (std::uint32_t i = 0; i < visible.size(); ++i) {
    const Mesh& mesh = *visible[i].mesh;
    if (blended != (mesh.part != nullptr && mesh.part->blended && !pass.castsShadow)) continue;
    const Batch batch = batchFor(plan, pass, mesh);
    if (batch.clipped) pass.clipTolerance = std::max(pass.clipTolerance, plan.roundingOf(mesh.bounds));
    // Ordering by the far end puts walls and floors, which hide nothing and are much hidden, last.
    const Interval ahead = mesh.bounds.distancesFrom(pass.view.ahead);
    meshOrder_.push_back({blended ? 0 : keyOf(batch), blended ? -ahead.low - ahead.high : ahead.high, i});
  }
  sortRanked(meshOrder_);

  batches_.clear();
  batchOrder_.clear();
  for (const Ranked& ranked : meshOrder_) {
    const Instance& instance = visible[ranked.index];
    const Part* part = instance.mesh->part;
    // Both sides of a blended mesh must be done before the next one starts.
    const bool joins = !batches_.empty() && (!blended || !part->doubleSided) &&
                       keyOf(batches_.back()) == (blended ? keyOf(batchFor(plan, pass, *instance.mesh)) : ranked.major);
    if (!joins) {
      batchOrder_.push_back({0, 0, batches_.size()});
      batches_.push_back(batchFor(plan, pass, *instance.mesh));
      batches_.back().instances.first = plan.instances.size();
    }
    plan.instances.push_back(instance);
    ++batches_.back().instances.count;
    batchOrder_.back().major = ranked.minor;
  }
  sortRanked(batchOrder_);

  const std::uint32_t firstBatch = plan.batches.size();
  for (const Ranked& ranked : batchOrder_) plan.batches.push_back(batches_[ranked.index]);
  return Range::since(firstBatch, plan.batches);
}

}  // namespace mw
