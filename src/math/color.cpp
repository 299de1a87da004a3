#include "math/color.h"

#include <cmath>

namespace mw {

double linearFromSrgb(double encoded) {
  return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double srgbFromLinear(double linear) {
  if (linear <= 0.0031308) return 12.92 * linear;
  // The power of 5/12 is a cube root, by Newton's method. Frames call this, and pow is JavaScript's, which makes
  // garbage.
  double power = std::sqrt(linear);
  const double cube = linear * std::sqrt(power);
  for (int step = 0; step < 7; ++step) power = (2 * power + cube / (power * power)) / 3;
  return 1.055 * power - 0.055;
}

glm::vec4 canvasFromLinear(const Vec4& color) {
  const Vec4 c = glm::clamp(color, 0.0, 1.0);
  return Vec4(srgbFromLinear(c.r), srgbFromLinear(c.g), srgbFromLinear(c.b), 1) * c.a;
}

}  // namespace mw
