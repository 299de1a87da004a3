#include "brdf.glsl"
#include "color.glsl"
#include "studio.glsl"
#include "tone_mapping.glsl"

uniform vec3 tint;
uniform vec4 eye;  // a point, or with w = 0 a direction
uniform vec4 sun;  // the direction to it, and its intensity
uniform float ambientRadiance;
uniform vec4 clipPlane;
uniform float clipSlackPixels;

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
vec3 shade() {
  vec3 toEye = normalize(eye.xyz - position * eye.w);
#ifdef NORMALS
  vec3 outward = normal;
#else
  vec3 outward = cross(dFdx(position), dFdy(position));
  outward *= sign(dot(outward, toEye));
#endif
  outward *= inversesqrt(max(dot(outward, outward), 1e-36));
  Surface surface = surfaceOf(color, metallicRoughness.x, metallicRoughness.y, outward, toEye);

  vec3 radiance = color * ambientRadiance;
#ifdef SUN
  radiance += sun.w * directLight(surface, sun.xyz);
#endif
#ifdef STUDIO
  radiance += studioLight(surface);
#endif
  return radiance;
}
#else
vec3 shade() { return color; }
#endif

void main() {
  vec3 radiance = tint * shade();
#ifdef TONE_MAPPED
  radiance = neutralToneMapping(radiance);
#endif
  pixel = vec4(srgbFromLinear(radiance), 1);

#ifdef CLIPPED
  float height = dot(clipPlane, vec4(position, 1));
  if (height < -clipSlackPixels * fwidth(height)) discard;
#endif
}
