#include "model/flat_face.h"

#include <cmath>

#include "base/check.h"

namespace mw {
namespace {

/// With three significant digits. printf would double the size of this code.
Text roughly(double value) {
  std::int64_t unit = 1;
  for (; value < 100 && unit < 1'000'000'000'000'000; unit *= 10) value *= 10;
  const auto digits = static_cast<std::int64_t>(std::round(std::min(value, 2e9)));
  Text text;
  text << digits / unit << (unit > 1 ? "." : "");
  for (unit /= 10; unit > 0; unit /= 10) text << digits / unit % 10;
  return text;
}

/// Each triangle counts by its area. Those of a mesh with two faces are turned to agree.
Vec3 normalOf(std::span<const Vec3> corners) {
  const auto areaAt = [&](std::size_t i) {
    return glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
  };
  Vec3 largest(0);
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    if (glm::length(areaAt(i)) > glm::length(largest)) largest = areaAt(i);
  }
  Vec3 sum(0);
  for (std::size_t i = 0; i < corners.size(); i += 3)
    sum += areaAt(i) * (glm::dot(areaAt(i), largest) < 0 ? -1.0 : 1.0);
  return sum;
}

}  // namespace

Result<FlatFace> FlatFace::fit(const Triangles& triangles, const Mat4& worldFromMesh, std::string_view name) {
  Text subject;
  subject << "'" << name << "'";
  std::vector<Vec3> corners;
  for (const std::uint32_t index : triangles.indices) corners.emplace_back(triangles.positions[index]);
  const Vec3 area = normalOf(corners);
  if (glm::length(area) == 0) return invalid(subject << " has no area to make a mirror of");

  const Vec3 z = glm::normalize(area);
  const Vec3 x = glm::normalize(glm::cross(std::abs(z.y) < 0.99 ? Vec3(0, 1, 0) : Vec3(0, 0, -z.y), z));
  const Mat3 axes(x, glm::cross(z, x), z);
  Box box;
  for (Vec3& corner : corners) box.include(corner = corner * axes);

  const Mat3 inWorld = Mat3(worldFromMesh) * axes;
  const double uneven = glm::length(inWorld[2]) * box.size().z;
  const double width = glm::length(inWorld * Vec3(Vec2(box.size()), 0));
  if (uneven > kMostUneven * width) {
    return invalid(subject << " is not flat: it is " << roughly(uneven) << " deep, which is "
                           << roughly(100 * uneven / std::max(width, 1e-30))
                           << "% of its width, and a mirror may be 0.2% at most");
  }
  MW_TRY(Check().atMost("the number of triangles in a mirror", corners.size() / 3.0, kMaxTriangles).result());

  const Vec3 middle = box.centre();
  List<Vec2> flat;
  for (const Vec3& corner : corners) flat.push_back(corner - middle);
  Mat4 meshFromOutline(axes);
  // At the highest vertex, so that none pokes through a translucent coating.
  meshFromOutline[3] = {axes * Vec3(Vec2(middle), box.high.z), 1};
  return FlatFace{MirrorOutline::ofTriangles(std::move(flat)), meshFromOutline};
}

}  // namespace mw
