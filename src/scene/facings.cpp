#include "scene/facings.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/room.h"

namespace mw {
namespace {

constexpr std::size_t kFewestTriangles = 2048;
/// Each vertex is transformed once for each group that uses it.
constexpr double kMostRepeats = 1.6;
/// Keeps a face that is seen edge on, whose side the rasteriser's rounding decides.
constexpr double kSlackCosine = 1e-3;

/// The cell of a cube map that a direction falls in. With an odd side, the axes are in the middle of theirs.
int cellOf(const Vec3& direction, int side) {
  int major = 0;
  for (int i = 1; i < 3; ++i) major = std::abs(direction[i]) > std::abs(direction[major]) ? i : major;
  int cell = 2 * major + (direction[major] < 0 ? 1 : 0);
  for (int i = 1; i < 3; ++i) {
    const double slope = direction[(major + i) % 3] / (std::abs(direction[major]) * (1 + 1e-9) + 1e-300);
    const int step = static_cast<int>(0.5 * side * (slope + 1));
    // Back and forth, so that cells in a row are neighbours.
    cell = cell * side + (cell % 2 == 0 ? step : side - 1 - step);
  }
  return cell;
}

}  // namespace

Facings Facings::sort(std::span<const glm::vec3> positions, std::span<std::uint32_t> indices, const Vec3& centre) {
  // It is only a gain, so it gives way where memory is short.
  if (indices.size() < 3 * kFewestTriangles || !checkRoom(5ULL * indices.size() + positions.size() + (1U << 16U)))
    return {};
  const int side = indices.size() < 12 * kFewestTriangles ? 3 : 5;
  const auto normalAt = [&](std::size_t first) {
    const Vec3 corner = positions[indices[first]];
    const Vec3 normal =
        glm::cross(Vec3(positions[indices[first + 1]]) - corner, Vec3(positions[indices[first + 2]]) - corner);
    return normal / (glm::length(normal) + 1e-300);
  };

  Facings facings;
  facings.centre_ = centre;
  for (int i = 0; i < 6 * side * side; ++i) facings.groups_.push_back({});
  std::vector<std::uint8_t> cells(indices.size() / 3);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Vec3 normal = normalAt(3 * i);
    cells[i] = cellOf(normal, side);
    facings.groups_[cells[i]].axis += normal;
    facings.groups_[cells[i]].indices.count += 3;
  }
  std::uint32_t first = 0;
  for (Group& group : facings.groups_) {
    group.axis /= glm::length(group.axis) + 1e-300;
    group.indices.first = first;
    first += std::exchange(group.indices.count, 0);
  }

  std::vector<std::uint32_t> sorted(indices.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Group& group = facings.groups_[cells[i]];
    for (int corner = 0; corner < 3; ++corner)
      sorted[group.indices.first + group.indices.count++] = indices[3 * i + corner];
    const Vec3 normal = normalAt(3 * i);
    if (normal == Vec3(0)) continue;
    group.cosine = std::min(group.cosine, glm::dot(normal, group.axis));
    group.leastOffset = std::min(group.leastOffset, glm::dot(normal, Vec3(positions[indices[3 * i]]) - centre));
  }

  std::vector<std::uint8_t> lastUsedBy(positions.size());
  std::uint8_t number = 0;
  double transformed = 0;
  double used = 0;
  for (const Group& group : facings.groups_) {
    ++number;
    for (const std::uint32_t index : group.indices.of(sorted)) {
      used += static_cast<double>(lastUsedBy[index] == 0);
      transformed += static_cast<double>(std::exchange(lastUsedBy[index], number) != number);
    }
  }
  if (transformed > kMostRepeats * used) return {};
  std::ranges::copy(sorted, indices.begin());
  return facings;
}

void Facings::appendSeenFrom(const Vec4& eye, List<Range>& runs) const {
  const Vec3 toEye = Vec3(eye) - eye.w * centre_;
  const double distance = glm::length(toEye);
  bool joins = false;
  for (const Group& group : groups_) {
    if (group.indices.count == 0) continue;
    // The cosine between the eye and the normal of the cone that is nearest to it.
    const double along = glm::dot(group.axis, toEye) / distance;
    const double sines = std::sqrt(std::abs((1 - along * along) * (1 - group.cosine * group.cosine)));
    const double nearest = along >= group.cosine ? 1 : along * group.cosine + sines;
    const bool turnedAway = (nearest + kSlackCosine) * distance < eye.w * group.leastOffset;
    if (!turnedAway) {
      if (!joins) runs.push_back({group.indices.first, 0});
      runs.back().count += group.indices.count;
    }
    joins = !turnedAway;
  }
}

}  // namespace mw
