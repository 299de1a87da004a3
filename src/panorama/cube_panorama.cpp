#include "panorama/cube_panorama.h"

#include <bit>

#include "panorama/prefilter.h"

namespace mw {
namespace {

constexpr int kSmoothSide = 256;
constexpr int kLargestSide = 1024;
constexpr int kRoughLevels = 5;

/// glm's packF3x9_E1x5 calls log2 and pow for each texel, and clamps at half the format's range.
std::uint32_t withSharedExponent(glm::vec3 light) {
  light = glm::min(light, CubeMap::kBrightest);
  const float peak = std::max({light.r, light.g, light.b, 0x1p-16F});
  // The sum rounds the mantissa to its nine bits, and carries into the exponent.
  const std::uint32_t exponent = (std::bit_cast<std::uint32_t>(peak) + 0x4000) >> 23U;
  const glm::uvec3 mantissas = light * std::bit_cast<float>((262 - exponent) << 23U) + 0.5F;
  return (exponent - 111) << 27U | mantissas.b << 18U | mantissas.g << 9U | mantissas.r;
}

}  // namespace

CubePanorama::CubePanorama(const Radiance& radiance)
    : side_(std::clamp(static_cast<int>(std::bit_ceil(radiance.size.x / 4U)), kSmoothSide, kLargestSide)) {
  CubeMap cube = CubeMap::of(radiance, side_);
  // The first rough level's lobe is narrower than its texels, so it too is only halved.
  for (addLevel(cube); cube.side >= kSmoothSide; addLevel(cube)) cube = cube.halved();
  const Prefilter prefilter(cube);
  for (int level = 2; level <= kRoughLevels; ++level) {
    addLevel(
        prefilter.blurred(kSmoothSide >> level, static_cast<float>(level * level) / (kRoughLevels * kRoughLevels)));
  }
}

void CubePanorama::addLevel(const CubeMap& cube) {
  std::ranges::transform(cube.texels, levels_.emplace_back(cube.texels.size()).begin(), withSharedExponent);
}

int CubePanorama::bind() {
  const bool isNew = !texture_;
  glBindTexture(GL_TEXTURE_CUBE_MAP, (texture_ ? *texture_ : texture_.emplace()).id());
  const int count = static_cast<int>(levels_.size());
  if (isNew) {
    glTexStorage2D(GL_TEXTURE_CUBE_MAP, count, GL_RGB9_E5, side_, side_);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int i = 0; i < 6 * count; ++i) {
      const std::vector<std::uint32_t>& texels = levels_[i / 6];
      const int side = side_ >> (i / 6);
      glTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + i % 6, i / 6, 0, 0, side, side, GL_RGB,
                      GL_UNSIGNED_INT_5_9_9_9_REV, &texels[texels.size() / 6 * (i % 6)]);
    }
  }
  return count - 1 - kRoughLevels;
}

}  // namespace mw
