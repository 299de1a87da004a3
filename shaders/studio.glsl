// The default light: a bright ceiling, a dim floor, and four round soft boxes.
const vec3 toKeyLight = vec3(-0.48, 0.66, 0.58);

vec3 environment(vec3 direction, float roughness) {
  const mat4x3 toBoxes = mat4x3(toKeyLight, 0.84, 0.26, 0.48, 0.4, 0.52, -0.755, -0.8, 0.3, -0.52);
  const vec4 sizes = vec4(0.06, 0.05, 0.03, 0.025);  // 1 - the cosine of each box's radius
  const vec4 radiances = vec4(5.5, 2.2, 5, 3);

  // Roughness turns a box's edge into a ramp that holds the same light. At 1, that is exactly the cosine lobe.
  float alpha = roughness * roughness;
  vec4 outer = sqrt(sizes) + 0.01 + 1.4 * alpha;
  outer = min(outer * outer, 1.0);
  vec4 inner = max(2.0 * sizes - outer, 0.0);
  vec4 boxes = clamp((outer - 1.0 + direction * toBoxes) / (outer - inner), 0.0, 1.0) * 2.0 * sizes / (outer + inner);

  float horizon = min(0.2 + 1.5 * alpha, 1.0);
  return vec3(0.36 + 0.2 * clamp(direction.y / horizon, -1.0, 1.0) + dot(boxes, radiances));
}
