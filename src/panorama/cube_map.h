#pragma once

#include <vector>

#include "panorama/radiance.h"

namespace mw {

/// Six square faces of linear light, in GL's order and orientation.
struct CubeMap {
  /// The brightest light that a texture with a shared exponent holds.
  static constexpr float kBrightest = 65'408;

  static CubeMap of(const Radiance& panorama, int side);

  /// To the centre of a texel, on the cube from -1 to 1.
  [[nodiscard]] glm::vec3 pointAt(int face, int x, int y) const;
  [[nodiscard]] std::size_t indexOf(int face, int x, int y) const {
    return (static_cast<std::size_t>(face) * side + y) * side + x;
  }
  [[nodiscard]] CubeMap halved() const;

  /// Calls `visit(face, x, y)` for each texel, in the order in which they are stored.
  void forEach(auto visit) const {
    for (int face = 0; face < 6; ++face) {
      for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) visit(face, x, y);
      }
    }
  }

  int side;
  std::vector<glm::vec3> texels;
};

}  // namespace mw
