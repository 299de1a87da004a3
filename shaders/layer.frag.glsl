#include "color.glsl"
#include "coverage.glsl"
#include "grid.glsl"
#include "quad_map.glsl"
#include "source_map.glsl"
#ifdef MASK
#include "mask.glsl"
#endif


uniform vec4 gain;       // on linear light, and the opacity
uniform vec4 softEdges;  // top, right, bottom, left
uniform float perGamma;

#ifdef BENT
in vec2 bentUv;
#endif
out vec4 pixel;

// Two opposite ramps sum to 1 in light, once a projector has raised each to its gamma.
float softness(vec2 uv) {
  vec4 ramps = smoothstep(0.0, 1.0, vec4(uv.y, 1.0 - uv, uv.x) / max(softEdges, 1e-9));
  ramps = mix(ramps, vec4(1), equal(softEdges, vec4(0)));
  return pow(ramps.x * ramps.y * ramps.z * ramps.w, perGamma);
}

void main() {
  float share = gain.a;
#if defined(BENT)
  vec2 uv = bentUv;
  mat2 steps = mat2(dFdx(uv), dFdy(uv));
  vec2 covered = clamp(min(uv, 1.0 - uv) * inversesqrt(steps[0] * steps[0] + steps[1] * steps[1] + 1e-20) + 0.5, 0.0, 1.0);
  share *= covered.x * covered.y;
#elif defined(RIM)
  // Neighbouring pixels may lie past a fold or the horizon, so their differences say nothing of the footprint.
  vec2 uv = clamp(toSquare(gl_FragCoord.xy), 0.0, 1.0);
  mat2 steps = footprint(gl_FragCoord.xy, uv);
  share *= coverage(gl_FragCoord.xy);
#else
  vec2 uv = toSquare(gl_FragCoord.xy);
  mat2 steps = mat2(dFdx(uv), dFdy(uv));
#endif

#ifdef GRID
  vec4 color = calibrationGrid(clamp(uv, 0.0, 1.0), steps);
#else
  vec4 color = samplePicture(uv, steps);
#endif
#ifdef SOFT_EDGES
  share *= softness(clamp(uv, 0.0, 1.0));
#endif
#ifdef MASK
  share *= unmasked(gl_FragCoord.xy);
#endif
  // The canvas is premultiplied after encoding, and blends as CSS does.
  pixel = vec4(quickSrgbFromLinear(min(color.rgb * gain.rgb * (1.0 / max(color.a, 1e-6)), 1.0)), 1) * (color.a * share);
}
