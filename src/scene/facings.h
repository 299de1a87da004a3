#pragma once

#include "base/range.h"
#include "math/types.h"

namespace mw {

/// A geometry's triangles in groups that face nearly the same way, so that a view can leave out the groups that turn
/// their backs on it. Shirman and Abi-Ezzi, "The cone of normals technique", 1993.
class Facings {
 public:
  /// Sorts the triangles into their groups, and keeps their order within each. A geometry that is small, or so bumpy
  /// that the groups would share many vertices, is left as it is and gets no groups.
  static Facings sort(std::span<const glm::vec3> positions, std::span<std::uint32_t> indices, const Vec3& centre);

  [[nodiscard]] bool empty() const { return groups_.empty(); }

  /// Appends the runs of indices that hold each triangle whose front shows from this homogeneous point.
  void appendSeenFrom(const Vec4& eye, List<Range>& runs) const;

 private:
  struct Group {
    Vec3 axis{0};
    double cosine = 1;               ///< Of the widest angle between a normal and the axis.
    double leastOffset = kInfinity;  ///< Of a triangle's plane from the centre.
    Range indices;
  };

  List<Group> groups_;
  Vec3 centre_{0};
};

}  // namespace mw
