#include "panorama/cube_map.h"

#include <cmath>

namespace mw {
namespace {

/// atan2(y, x) in whole turns, within 2e-6. Abramowitz and Stegun, 4.4.47.
float turnsOf(float y, float x) {
  const glm::vec2 size = glm::abs(glm::vec2(x, y));
  const float t = std::min(size.x, size.y) / std::max({size.x, size.y, 1e-30F});
  const float t2 = t * t;
  float turns =
      0.15915494F * t * (0.9998660F + t2 * (-0.3302995F + t2 * (0.1801410F + t2 * (-0.0851330F + t2 * 0.0208351F))));
  if (size.y > size.x) turns = 0.25F - turns;
  return std::copysign(x < 0 ? 0.5F - turns : turns, y);
}

}  // namespace

glm::vec3 CubeMap::pointAt(int face, int x, int y) const {
  const glm::vec2 at = (2.0F * glm::vec2(x, y) + 1.0F) / static_cast<float>(side) - 1.0F;
  const float sign = face % 2 == 0 ? 1 : -1;
  if (face < 2) return {sign, -at.y, -sign * at.x};
  return face < 4 ? glm::vec3(at.x, sign, sign * at.y) : glm::vec3(sign * at.x, -at.y, sign);
}

CubeMap CubeMap::of(const Radiance& panorama, int side) {
  // Enough samples that a sun of one pixel is neither missed nor counted twice.
  const int samples = std::max(panorama.size.x / (3 * side), 0) + 1;
  const CubeMap fine{side * samples, {}};
  CubeMap cube{side, {}};
  cube.texels.reserve(cube.indexOf(6, 0, 0));
  cube.forEach([&](int face, int x, int y) {
    glm::vec3 sum(0);
    for (int i = 0; i < samples * samples; ++i) {
      const glm::vec3 point = fine.pointAt(face, samples * x + i % samples, samples * y + i / samples);
      const float level = std::sqrt(point.x * point.x + point.z * point.z);
      sum += glm::min(panorama.at({0.5F + turnsOf(point.z, point.x), 2 * turnsOf(level, point.y)}), 1e9F);
    }
    cube.texels.push_back(sum / static_cast<float>(samples * samples));
  });
  return cube;
}

CubeMap CubeMap::halved() const {
  CubeMap half{side / 2, {}};
  half.texels.reserve(texels.size() / 4);
  half.forEach([&](int face, int x, int y) {
    const glm::vec3* first = &texels[indexOf(face, 2 * x, 2 * y)];
    half.texels.push_back(0.25F * (first[0] + first[1] + first[side] + first[side + 1]));
  });
  return half;
}

}  // namespace mw
