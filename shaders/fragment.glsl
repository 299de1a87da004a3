// What a fragment of any mesh has to work with.
#include "unit.glsl"
#include "clip.glsl"
#include "display.glsl"
#include "lighting.glsl"

in vec3 color;
#if defined(LIT) || defined(CLIPPED)
in vec3 position;
#endif
#ifdef LIT
in vec2 metallicRoughness;
#endif
#ifdef NORMALS
in vec3 normal;
#endif

out vec4 pixel;

#ifdef LIT
vec3 outwardNormal(vec3 toEye) {
#ifdef NORMALS
  return unit(normal);
#else
  vec3 across = cross(unit(dFdx(position)), dFdy(position));
  return unit(across * sign(dot(across, toEye)));
#endif
}
#endif
