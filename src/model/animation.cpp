// glTF 2.0, appendix C.
#include "model/animation.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

std::span<double> targetOf(const Channel& channel, NodePose& pose) {
  switch (channel.path) {
    case AnimatedPath::Translation: return {&pose.translation.x, 3};
    case AnimatedPath::Rotation: return {&pose.rotation.x, 4};
    case AnimatedPath::Scale: return {&pose.scale.x, 3};
    case AnimatedPath::Weights: break;
  }
  return pose.weights;
}

/// The weights of two unit quaternions for a steady turn from one to the other, the short way round.
Vec2 slerpWeights(const float* from, const float* to, double t) {
  double cosine = 0;
  for (int i = 0; i < 4; ++i) cosine += from[i] * to[i];
  const double angle = std::acos(std::min(std::abs(cosine), 1.0));
  const Vec2 weights =
      angle < 1e-4 ? Vec2(1 - t, t) : Vec2(std::sin((1 - t) * angle), std::sin(t * angle)) / std::sin(angle);
  return {weights.x, cosine < 0 ? -weights.y : weights.y};
}

void sample(const Channel& channel, std::span<const float> times, std::span<const float> values, double seconds,
            std::span<double> target) {
  const std::size_t passed = std::ranges::upper_bound(times, seconds) - times.begin();
  const std::size_t before = std::max<std::size_t>(passed, 1) - 1;
  const std::size_t after = std::min(passed, times.size() - 1);
  const double span = double{times[after]} - times[before];
  const double t = span > 0 && channel.interpolation != Interpolation::Step ? (seconds - times[before]) / span : 0;

  // A spline's key is its tangent in, its value, and its tangent out.
  const bool cubic = channel.interpolation == Interpolation::CubicSpline;
  const std::size_t width = target.size();
  const float* from = values.data() + (cubic ? 3 * before + 1 : before) * width;
  const float* to = values.data() + (cubic ? 3 * after + 1 : after) * width;
  const double eased = cubic ? t * t * (3 - 2 * t) : t;
  const Vec2 weights =
      channel.path == AnimatedPath::Rotation && !cubic ? slerpWeights(from, to, t) : Vec2(1 - eased, eased);
  for (std::size_t i = 0; i < width; ++i) {
    target[i] = weights.x * from[i] + weights.y * to[i];
    if (cubic) target[i] += span * t * (1 - t) * ((1 - t) * from[width + i] - t * (to - width)[i]);
  }
}

}  // namespace

void applyAnimation(const Asset& asset, const Animation& animation, double seconds, std::span<NodePose> poses) {
  for (const Channel& channel : animation.channels) {
    sample(channel, asset.accessors[channel.times].values, asset.accessors[channel.values].values, seconds,
           targetOf(channel, poses[channel.node]));
  }
}

}  // namespace mw
