#include "scene/mirror_groups.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

/// Relative. Wide enough for matrices that were rounded to floats.
constexpr double kCoplanar = 1e-6;
constexpr int kTopLayer = 15;

bool liesIn(const Plane& plane, const Mirror& owner, const Plane& otherPlane, const Mirror& other) {
  const double span = glm::distance(owner.bounds.centre, other.bounds.centre) + owner.bounds.radius;
  return glm::distance(Vec3(plane), Vec3(otherPlane)) < kCoplanar &&
         std::abs(signedDistance(plane, other.bounds.centre)) <= kCoplanar * span;
}

}  // namespace

void MirrorGroups::update(const Registry<Mirror>& mirrors) {
  groups_.clear();
  members_.clear();
  flat_.clear();
  planes_.clear();
  order_.clear();
  double span = 0;
  for (const Mirror& mirror : mirrors.objects()) {
    if (!mirror.plane) continue;
    flat_.push_back(&mirror);
    planes_.push_back(*mirror.plane);
    span = std::max(span, glm::distance(mirror.bounds.centre, flat_.front()->bounds.centre) + mirror.bounds.radius);
  }

  // Sorting by one number made from the plane brings equal planes together, so that not every pair is compared.
  const Vec3 noSymmetry(0.283, 0.531, 0.799);
  for (std::uint32_t i = 0; i < flat_.size(); ++i) {
    const double key =
        glm::dot(Vec3(planes_[i]), noSymmetry) + signedDistance(planes_[i], flat_.front()->bounds.centre) / span;
    order_.push_back({key, 0, i});
  }
  sortRanked(order_);
  std::size_t first = 0;
  for (std::size_t end = 1; end <= order_.size(); ++end) {
    if (end < order_.size() && order_[end].major - order_[end - 1].major <= 5 * kCoplanar) continue;
    splitRun(std::span(order_).subspan(first, end - first));
    first = end;
  }
}

void MirrorGroups::splitRun(std::span<Ranked> run) {
  for (Ranked& item : run) item.major = 0;
  sortRanked(run);  // By age, so that a later mirror lies on top.

  for (int layer = 0; !run.empty(); layer = std::min(layer + 1, kTopLayer)) {
    const Mirror& oldest = *flat_[run.front().index];
    const Plane plane = planes_[run.front().index];
    const std::uint32_t firstMember = members_.size();
    std::size_t left = 0;
    for (const Ranked& item : run) {
      const Mirror& mirror = *flat_[item.index];
      if (&mirror == &oldest ||
          (mirror.desc.finish == oldest.desc.finish && liesIn(plane, oldest, planes_[item.index], mirror))) {
        members_.push_back(&mirror);
      } else {
        run[left++] = item;
      }
    }
    groups_.push_back({plane, oldest.desc.finish, layer, Range::since(firstMember, members_), groups_.size()});
    run = run.first(left);
  }
}

}  // namespace mw
