#include "panorama/prefilter.h"

#include "testing/support.h"

namespace mw {
namespace {

TEST_CASE("the prefilter agrees with the whole sum over a sky with a sun") {
  testing::Random random(11);
  CubeMap sky{32, {}};
  sky.forEach([&](int /*face*/, int /*x*/, int /*y*/) { sky.texels.emplace_back(random.between(0, 1)); });
  sky.texels[sky.indexOf(2, 7, 20)] = glm::vec3(5000);
  const Prefilter prefilter(sky);

  for (const float roughness : {0.36F, 1.0F}) {
    const CubeMap blurred = prefilter.blurred(3, roughness);
    const double alphaSquared = std::pow(roughness, 4);
    blurred.forEach([&](int face, int x, int y) {
      const Vec3 normal = glm::normalize(Vec3(blurred.pointAt(face, x, y)));
      Vec2 sum(0);
      sky.forEach([&](int from, int u, int v) {
        const Vec3 point = sky.pointAt(from, u, v);
        const Vec3 toLight = glm::normalize(point);
        const double cosine = glm::dot(normal, toLight);
        if (cosine <= 0) return;
        const double half = glm::dot(normal, glm::normalize(normal + toLight));
        const double weight =
            cosine / std::pow(half * half * (alphaSquared - 1) + 1, 2) / std::pow(glm::length(point), 3);
        sum += weight * Vec2(sky.texels[sky.indexOf(from, u, v)].r, 1);
      });
      CHECK(std::abs(blurred.texels[blurred.indexOf(face, x, y)].r * sum.y / sum.x - 1) < 0.06);
    });
  }
}

TEST_CASE("a panorama that is cut off anywhere is refused") {
  std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n";
  for (int row = 0; row < 2; ++row) file.append("\2\2\0\10\210\200\210\100\210\0\210\202", 12);
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(file.data()), file.size());
  CHECK(testing::must(Radiance::decode(bytes)).at({0.3, 0.6}) == glm::vec3(2, 1, 0));
  for (std::size_t length = 0; length < bytes.size(); ++length) CHECK(!Radiance::decode(bytes.first(length)));
}

}  // namespace
}  // namespace mw
