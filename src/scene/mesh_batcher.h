#pragma once

#include "base/ranking.h"
#include "scene/plan.h"

namespace mw {

/// Gathers the meshes that a pass sees into instanced batches, roughly front to back.
class MeshBatcher {
 public:
  void addBatches(Plan& plan, Pass& pass, std::span<const Instance> visible);

 private:
  std::vector<Ranked> meshOrder_;
  std::vector<Ranked> batchOrder_;
  std::vector<Batch> batches_;
};

}  // namespace mw
