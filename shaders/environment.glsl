// environment(direction, roughness) is the light from afar, averaged over that roughness's lobe.
#ifdef PANORAMA
uniform highp samplerCube panorama;
uniform float smoothLevel;  // The five levels after it are for ever rougher surfaces.

vec3 environment(vec3 direction, float roughness) {
  return textureLod(panorama, direction, smoothLevel + 5.0 * sqrt(roughness)).rgb;
}
#else
#include "studio.glsl"
#endif
