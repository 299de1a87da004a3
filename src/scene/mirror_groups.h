#pragma once

#include "base/range.h"
#include "base/ranking.h"
#include "base/registry.h"
#include "scene/mirror.h"

namespace mw {

/// Mirrors that lie in one plane and have one finish, and so show one reflected view.
struct MirrorGroup {
  Plane plane;
  MirrorFinish finish;
  int layer;  ///< Among the groups of one plane, a higher layer shows on top where they overlap.
  Range members;
  std::uint32_t index;
};

class MirrorGroups {
 public:
  void update(const Registry<Mirror>& mirrors);

  [[nodiscard]] std::span<const MirrorGroup> groups() const { return groups_; }
  [[nodiscard]] std::span<const Mirror* const> membersOf(const MirrorGroup& group) const {
    return group.members.of(members_);
  }

 private:
  void splitRun(std::span<Ranked> run);

  List<MirrorGroup> groups_;
  List<const Mirror*> members_;
  List<const Mirror*> flat_;  // those that have a plane, in the order in which they were added
  List<Plane> planes_;
  List<Ranked> order_;
};

}  // namespace mw
