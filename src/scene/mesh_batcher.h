#pragma once

#include "base/ranking.h"
#include "scene/plan.h"

namespace mw {

/// Gathers the meshes that a pass sees into instanced batches: the opaque ones roughly front to back, and the blended
/// ones strictly back to front.
class MeshBatcher {
 public:
  void addBatches(Plan& plan, Pass& pass, std::span<const Instance> visible);

 private:
  Range addKind(Plan& plan, Pass& pass, std::span<const Instance> visible, bool blended);

  List<Ranked> meshOrder_;
  List<Ranked> batchOrder_;
  List<Batch> batches_;
};

}  // namespace mw
