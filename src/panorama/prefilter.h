#pragma once

#include "panorama/cube_map.h"

namespace mw {

/// Averages light over GGX lobes without noise. As in Barnes and Hut's sums of gravity, a patch of sky that is far
/// from the lobe, for its size, counts as one source at its brightest spot.
class Prefilter {
 public:
  explicit Prefilter(const CubeMap& cube);

  /// As a surface of this roughness reflects it when seen head-on. At 1 that is the light on a matte surface.
  [[nodiscard]] CubeMap blurred(int side, float roughness) const;

 private:
  struct Patch {
    glm::vec3 direction;
    float solidAngle;
    glm::vec3 brightSpot;
    glm::vec3 light;  // times the solid angle
  };
  struct Sum {
    glm::vec3 direction;
    float alphaSquared;
    glm::vec3 light{0};
    float weight = 0;
  };

  void gather(std::size_t level, int face, int x, int y, Sum& sum) const;

  std::vector<std::vector<Patch>> levels_;  // level i has faces of 2^i by 2^i
};

}  // namespace mw
