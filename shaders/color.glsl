// Arranged so that white comes out as exactly 1.
vec3 srgbFromLinear(vec3 linear) {
  return mix(1.055 * (pow(linear, vec3(1.0 / 2.4)) - 1.0) + 1.0, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
}

// For light up to 1, with one root in place of a power. A minimax fit, within 0.23 of a byte's step, so bytes come back.
vec3 quickSrgbFromLinear(vec3 linear) {
  linear = min(linear, 1.0);
  vec3 root = inversesqrt(linear + 0.00255584);
  return linear * (((0.03124825 - 0.002924 * root) * root + 1.082806) * root - 0.1096806);
}
