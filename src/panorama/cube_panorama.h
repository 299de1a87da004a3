#pragma once

#include <optional>

#include "gl/objects.h"
#include "panorama/cube_map.h"
#include "scene/add_ons.h"

namespace mw {

/// A panorama as shaders/environment.glsl reads it: first the levels for the sky, then five for ever rougher surfaces.
class CubePanorama final : public Panorama {
 public:
  explicit CubePanorama(const Radiance& radiance);

  int bind() override;
  void releaseGpu() override { texture_.reset(); }

 private:
  void addLevel(const CubeMap& cube);

  int side_;
  std::vector<std::vector<std::uint32_t>> levels_;  // as RGB9_E5, which every WebGL2 filters
  std::optional<gl::Texture> texture_;
};

}  // namespace mw
