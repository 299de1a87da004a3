#include "color.glsl"
#include "tone_mapping.glsl"

uniform vec3 tint;  // of all mirrors on the way, times the exposure
uniform bool raw;   // The light is yet to be mixed with other light, and is tone-mapped then.

vec3 displayed(vec3 radiance) {
#ifdef TONE_MAPPED
  if (!raw) radiance = neutralToneMapping(radiance);
#endif
  return radiance;
}

vec3 encoded(vec3 radiance) {
#if defined(RAW_PASSES) || defined(LIT) && !defined(GLASS)
  return quickSrgbFromLinear(displayed(radiance));
#else
  return srgbFromLinear(displayed(radiance));
#endif
}
