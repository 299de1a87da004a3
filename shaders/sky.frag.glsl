#include "display.glsl"
#include "environment.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
#ifdef PANORAMA
  vec3 radiance = texture(panorama, direction).rgb;
#else
  vec3 radiance = environment(normalize(direction), 0.3);
#endif
  pixel = vec4(quickSrgbFromLinear(displayed(tint * radiance)), 1);
}
