#pragma once

#include "math/control_mesh.h"
#include "math/quad.h"

namespace mw {

/// Where a layer lies on the stage: all of it that handles can change.
struct Sheet {
  static constexpr int kMostMaskPoints = 200;  ///< As many as every GPU has uniforms for.

  bool operator==(const Sheet&) const = default;

  Quad corners{};
  WarpMode mode = WarpMode::Perspective;
  std::optional<ControlMesh> mesh;  ///< In the quad's unit square, so that it follows the corners.
  std::vector<Vec2> mask;           ///< On the stage, so that it stays with what stands in front.
};

}  // namespace mw
