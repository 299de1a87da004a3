#pragma once

#include "base/ranking.h"
#include "scene/plan.h"

namespace mw {

/// Gathers the meshes that a pass sees into instanced batches: the opaque ones roughly front to back, and the blended
/// ones strictly back to front.
class MeshBatcher {
 public:
  /// Appends the pass's instances to the plan, in no order yet. Returns how far ahead they are.
  static Interval findVisible(Plan& plan, Pass& pass);
  void addBatches(Plan& plan, Pass& pass);

 private:
  void sortByKey(std::span<Instance> instances);

  List<Instance> spare_;
  List<Ranked> batchOrder_;
  List<Batch> batches_;
};

}  // namespace mw
