// Arranged so that white comes out as exactly 1.
vec3 srgbFromLinear(vec3 linear) {
  return mix(1.055 * (pow(linear, vec3(1.0 / 2.4)) - 1.0) + 1.0, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
}

// With one root in place of a power. Up to 1 it is a minimax fit, within 0.23 of a byte's step, so bytes come back.
// Brighter light goes on as a square root.
vec3 quickSrgbFromLinear(vec3 linear) {
  vec3 root = inversesqrt(linear + 0.00255584);
  return linear * root * ((0.03124825 - 0.002924 * root) * root + 1.082806) - 0.1096806 * min(linear, 1.0);
}
