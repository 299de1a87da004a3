#pragma once

#include "math/types.h"

// The sRGB transfer curve of IEC 61966-2-1. shaders/color.glsl has the GPU's copy.
namespace mw {

double linearFromSrgb(double encoded);
/// For light up to 1.
double srgbFromLinear(double linear);

/// What a canvas stores for a linear colour with straight alpha: clamped, encoded, then premultiplied.
glm::vec4 canvasFromLinear(const Vec4& color);

}  // namespace mw
