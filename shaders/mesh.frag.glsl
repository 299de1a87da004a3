#include "fragment.glsl"

void main() {
  vec3 radiance = color;
#ifdef LIT
  vec3 toEye = towardEye(position);
  Surface surface = surfaceOf(color, metallicRoughness.x, metallicRoughness.y, outwardNormal(toEye), toEye);
  radiance = lightOfSurroundings(surface) + lightOfLamps(surface, position);
#endif
  pixel = vec4(encoded(tint * radiance), 1);

#ifdef CLIPPED
  if (isBehindMirror(position)) discard;
#endif
}
