#include "color.glsl"
#include "coverage.glsl"
#include "quad_map.glsl"

uniform sampler2D picture;  // premultiplied in linear light
uniform vec4 edges[6];

out vec4 pixel;

void main() {
#ifdef RIM
  // Neighbouring pixels may lie past a fold or the horizon, so their differences say nothing of the footprint.
  vec2 uv = clamp(toSquare(gl_FragCoord.xy), 0.0, 1.0);
  mat2 steps = footprint(gl_FragCoord.xy, uv);
  vec4 color = textureGrad(picture, uv, steps[0], steps[1]);
  float alpha = color.a * coverage(edges, gl_FragCoord.xy);
#else
  vec4 color = texture(picture, toSquare(gl_FragCoord.xy));
  float alpha = color.a;
#endif
  // The canvas is premultiplied after encoding, and blends as CSS does.
  pixel = vec4(srgbFromLinear(min(color.rgb / max(color.a, 1e-6), 1.0)), 1) * alpha;
}
