// The calibration picture: eight cells each way, a circle, and the top left cell in red. Lines keep their width in pixels.
vec4 calibrationGrid(vec2 uv, mat2 steps) {
  vec2 perPixel = vec2(length(vec2(steps[0].x, steps[1].x)), length(vec2(steps[0].y, steps[1].y)));
  vec2 cell = min(floor(8.0 * uv), 7.0);
  vec2 toLine = abs(uv - round(8.0 * uv) / 8.0) / perPixel;
  vec2 outward = uv - 0.5;
  float toCircle = abs(length(outward) - 0.375) * length(outward) / max(length(outward * steps), 1e-12);

  vec3 color = cell == vec2(0) ? vec3(0.6, 0.03, 0.02) : vec3(0.02, 0.05, 0.12) * (1.0 + mod(cell.x + cell.y, 2.0));
  color = mix(color, vec3(1, 0.7, 0.05), clamp(1.5 - toCircle, 0.0, 1.0));
  return vec4(mix(color, vec3(1), clamp(1.5 - min(toLine.x, toLine.y), 0.0, 1.0)), 1);
}
