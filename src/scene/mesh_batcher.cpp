#include "scene/mesh_batcher.h"

#include <algorithm>
#include <bit>

#include "scene/add_ons.h"

namespace mw {
namespace {

// An opaque instance's key is its kind and then a rough depth. A blended one's is its depth and then its kind's flags.
constexpr std::uint64_t kBlended = 1ULL << 63U;
constexpr unsigned kRoughDepthBits = 16;
constexpr unsigned kFlagBits = 4;
constexpr unsigned kFlags = (1U << kFlagBits) - 1;

/// Meshes of one kind can share a call. The lowest bit says that they must be clipped.
std::uint64_t kindOf(const Mesh& mesh, bool clipped) {
  const unsigned flags = 4U * std::to_underlying(mesh.shading) | (mesh.mirrored ? 2U : 0U) | (clipped ? 1U : 0U);
  return std::uint64_t{mesh.desc.geometry} << kFlagBits | flags;
}

/// Ascends as the number does.
std::uint32_t rankOf(double number) {
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(number));
  return bits >> 31U != 0 ? ~bits : bits | 1U << 31U;
}

}  // namespace

Interval MeshBatcher::findVisible(Plan& plan, Pass& pass) {
  const std::uint32_t first = plan.instances.size();
  plan.instances.resize(first + plan.meshes.size());
  std::size_t next = first;
  Interval all;
  for (const Mesh* mesh : plan.meshes) {
    const Bounds& bounds = mesh->bounds;
    if (!mesh->showsIn(pass.reflected) || !plan.maySee(pass, bounds)) continue;
    const bool clipped = pass.clipPlane && !bounds.clears(*pass.clipPlane) &&
                         bounds.distancesFrom(*pass.clipPlane).low < -plan.roundingOf(bounds);
    if (clipped) pass.clipTolerance = std::max(pass.clipTolerance, plan.roundingOf(bounds));

    const Interval ahead = bounds.distancesFrom(pass.view.ahead);
    all.include(ahead);
    const std::uint64_t kind = kindOf(*mesh, clipped);
    // Ordering by the far end puts walls and floors, which hide nothing and are much hidden, last.
    std::uint64_t key = kind << kRoughDepthBits | rankOf(ahead.high) >> (32 - kRoughDepthBits);
    if (mesh->part && mesh->part->blended && !pass.castsShadow)
      key = kBlended | std::uint64_t{rankOf(-ahead.low - ahead.high)} << (kRoughDepthBits + 8) |
            (kind & kFlags) << kRoughDepthBits;
    plan.instances[next++] = {mesh, 0, key};
  }
  plan.instances.resize(next);
  pass.instances = Range::since(first, plan.instances);
  return all;
}

// A stable radix sort, by only those bytes in which keys differ.
void MeshBatcher::sortByKey(std::span<Instance> instances) {
  std::uint64_t differing = 0;
  for (const Instance& instance : instances) differing |= instance.key ^ instances.front().key;
  for (unsigned shift = 0; differing != 0; shift += 8, differing >>= 8U) {
    if ((differing & 0xFFU) == 0) continue;
    std::array<std::uint32_t, 256> starts{};
    for (const Instance& instance : instances) ++starts[instance.key >> shift & 0xFFU];
    std::uint32_t total = 0;
    for (std::uint32_t& start : starts) total += std::exchange(start, total);
    spare_.clear();
    spare_.append_range(instances);
    for (const Instance& instance : spare_) instances[starts[instance.key >> shift & 0xFFU]++] = instance;
  }
}

void MeshBatcher::addBatches(Plan& plan, Pass& pass) {
  sortByKey(pass.instances.of(plan.instances));
  batches_.clear();
  batchOrder_.clear();
  pass.batches = {static_cast<std::uint32_t>(plan.batches.size()), 0};
  const std::uint32_t end = pass.instances.first + pass.instances.count;
  for (std::uint32_t next = pass.instances.first; next < end;) {
    const std::uint32_t first = next;
    const auto [mesh, push, key] = plan.instances[first];
    const bool blended = key >= kBlended;
    const auto joins = [&](const Instance& other) {
      const std::uint64_t differing = (other.key ^ key) >> kRoughDepthBits;
      // Both sides of a blended mesh must be done before the next one starts.
      return blended ? (differing & kFlags) == 0 && other.mesh->part == mesh->part && !mesh->part->doubleSided
                     : differing == 0;
    };
    for (++next; next < end && joins(plan.instances[next]);) ++next;

    const auto farthest = static_cast<std::uint16_t>(plan.instances[next - 1].key);
    batchOrder_.push_back({blended ? kInfinity : farthest, 0, batches_.size()});
    batches_.push_back({mesh, (key >> kRoughDepthBits & 1U) != 0, {first, next - first}});
    if (!blended) ++pass.batches.count;
  }
  sortRanked(batchOrder_);
  for (const Ranked& ranked : batchOrder_) plan.batches.push_back(batches_[ranked.index]);
  pass.blended = Range::since(pass.batches.first + pass.batches.count, plan.batches);
}

}  // namespace mw
