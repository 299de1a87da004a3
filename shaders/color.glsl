// Arranged so that white comes out as exactly 1.
vec3 srgbFromLinear(vec3 linear) {
  return mix(1.055 * (pow(linear, vec3(1.0 / 2.4)) - 1.0) + 1.0, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
}
