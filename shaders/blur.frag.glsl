// One step down or up the pyramid of scene/blur_pyramid.h.
#include "sight.glsl"

uniform sampler2D lights;
uniform sampler2D weights;  // how much of a texel is left, and its sharpness times its light's alpha
uniform sampler2D coarser;
uniform bool isTop;

layout(location = 0) out vec4 outLight;
#ifndef UP
layout(location = 1) out vec4 outWeights;
#endif

vec4 levelAt(vec2 texel, out float sharpness, out float weight) {
#ifdef FIRST
  weight = 1.0;
  return seenAt(texel, sharpness);
#else
  vec4 light = textureAt(lights, texel, usedTexels);
  vec2 stored = textureAt(weights, texel, usedTexels).xy;
  weight = stored.x;
  sharpness = stored.y / max(light.a, 1e-4);
  return light;
#endif
}

void main() {
  float sharpness, weight;
#ifdef UP
  vec4 light = levelAt(gl_FragCoord.xy, sharpness, weight);
  outLight = isTop ? light / max(weight, 1e-3) : overBlurred(light, sharpness, weight, textureAt(coarser, 0.5 * gl_FragCoord.xy, ceil(0.5 * usedTexels)));
#else
#ifdef FIRST
  const float reach = 0.5;
#else
  const float reach = 0.75;  // Two filtered taps make 1, 3, 3, 1.
#endif
  outLight = outWeights = vec4(0);
  for (int i = 0; i < 4; i++) {
    vec4 light = levelAt(2.0 * gl_FragCoord.xy + reach * vec2(i % 2 * 2 - 1, i / 2 * 2 - 1), sharpness, weight);
    float share = shareOf(sharpness);
    outLight += 0.25 * (1.0 - share) * light;
    outWeights.xy += 0.25 * vec2(weight - share * light.a, (1.0 - share) * light.a * min(2.0 * sharpness, 1.0));
  }
#endif
}
