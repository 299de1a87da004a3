#include "math/color.h"

#include <cmath>

namespace mw {

double linearFromSrgb(double encoded) {
  return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double srgbFromLinear(double linear) {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

glm::vec4 canvasFromLinear(const Vec4& color) {
  const Vec4 c = glm::clamp(color, 0.0, 1.0);
  return Vec4(srgbFromLinear(c.r), srgbFromLinear(c.g), srgbFromLinear(c.b), 1) * c.a;
}

}  // namespace mw
