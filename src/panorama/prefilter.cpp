#include "panorama/prefilter.h"

#include <bit>

namespace mw {
namespace {

/// A patch is split while its solid angle is more than this share of its squared distance from the lobe.
constexpr float kCoarsest = 0.12F;
constexpr std::size_t kFirstLevel = 2;

float brightnessOf(const glm::vec3& light) { return light.r + light.g + light.b + 1e-20F; }

/// GGX's distribution at the half vector, times the cosine, up to a factor.
float lobe(float cosine, float alphaSquared) {
  const float spread = (1 - cosine) + alphaSquared * (1 + cosine);
  return std::max(cosine, 0.0F) / (spread * spread);
}

}  // namespace

Prefilter::Prefilter(const CubeMap& cube) : levels_(std::bit_width(static_cast<unsigned>(cube.side))) {
  cube.forEach([&](int face, int x, int y) {
    const glm::vec3 point = cube.pointAt(face, x, y);
    const float perLength = 1 / glm::length(point);
    const float solidAngle = 4 * perLength * perLength * perLength / static_cast<float>(cube.side * cube.side);
    levels_.back().push_back(
        {point * perLength, solidAngle, point * perLength, solidAngle * cube.texels[cube.indexOf(face, x, y)]});
  });
  for (std::size_t level = levels_.size() - 1; level-- > kFirstLevel;) {
    const CubeMap finer{2 << level, {}};
    CubeMap{1 << level, {}}.forEach([&](int face, int x, int y) {
      Patch sum{};
      for (int i = 0; i < 4; ++i) {
        const Patch& part = levels_[level + 1][finer.indexOf(face, 2 * x + i % 2, 2 * y + i / 2)];
        sum.direction += part.solidAngle * part.direction;
        sum.solidAngle += part.solidAngle;
        sum.brightSpot += brightnessOf(part.light) * part.brightSpot;
        sum.light += part.light;
      }
      levels_[level].push_back({glm::normalize(sum.direction), sum.solidAngle,
                                glm::normalize(sum.brightSpot / brightnessOf(sum.light)), sum.light});
    });
  }
}

// NOLINTNEXTLINE(misc-no-recursion): at most as deep as there are levels.
void Prefilter::gather(std::size_t level, int face, int x, int y, Sum& sum) const {
  const Patch& patch = levels_[level][(((face << level) + y) << level) + x];
  const float cosine = glm::dot(patch.direction, sum.direction);
  if (level + 1 < levels_.size() && patch.solidAngle > kCoarsest * (2 - 2 * cosine + 4 * sum.alphaSquared)) {
    for (int i = 0; i < 4; ++i) gather(level + 1, face, 2 * x + i % 2, 2 * y + i / 2, sum);
    return;
  }
  sum.weight += patch.solidAngle * lobe(cosine, sum.alphaSquared);
  sum.light += patch.light * lobe(glm::dot(patch.brightSpot, sum.direction), sum.alphaSquared);
}

CubeMap Prefilter::blurred(int side, float roughness) const {
  CubeMap result{side, {}};
  result.forEach([&](int face, int x, int y) {
    Sum sum{glm::normalize(result.pointAt(face, x, y)), roughness * roughness * roughness * roughness};
    CubeMap{1 << kFirstLevel, {}}.forEach([&](int from, int u, int v) { gather(kFirstLevel, from, u, v, sum); });
    result.texels.push_back(sum.light / sum.weight);
  });
  return result;
}

}  // namespace mw
