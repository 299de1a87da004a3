#pragma once

#include "gl/tile_reader.h"
#include "scene/scene_renderer.h"

namespace mw {

/// A picture of a scene at any size, in tiles. They are all of one size, so that they share their textures.
class Still {
 public:
  explicit Still(glm::ivec2 size) : size_(size), grid_((size - 1) / gl::kTileSide + 1) {}

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] int tileCount() const { return grid_.x * grid_.y; }
  /// The last tiles may overlap those before them by a few pixels.
  Result<gl::Tile> draw(int tile, const Scene& scene, SceneRenderer& renderer,
                        std::vector<std::uint32_t>& pixels) const;

 private:
  glm::ivec2 size_;
  glm::ivec2 grid_;
};

}  // namespace mw
