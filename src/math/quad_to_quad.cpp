#include "math/quad_to_quad.h"

#include <wasm_simd128.h>

#include <cmath>

namespace mw {

Vec2 largestMagnitudes(std::span<const Vec2> points) {
  v128_t largest = wasm_f64x2_splat(0);
  for (const Vec2& point : points) largest = wasm_f64x2_max(largest, wasm_f64x2_abs(wasm_v128_load(&point)));
  return {wasm_f64x2_extract_lane(largest, 0), wasm_f64x2_extract_lane(largest, 1)};
}

void QuadToQuad::mapAll(std::span<Vec2> points) const {
  if (!homography) {
    for (Vec2& point : points) point = (*this)(point).value_or(Vec2(NAN));
    return;
  }
  // Copies cannot overlap the points, so they stay in registers.
  const Mat3 h = *homography;
  const Vec2 origin = from.corners()[0];
  const Vec2 newOrigin = to.corners()[0];
  for (Vec2& point : points) point = project(h, origin, newOrigin, point);
}

}  // namespace mw
