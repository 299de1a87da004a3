// A glTF material. Each feature is compiled only into the materials that use it.
#include "fragment.glsl"

uniform sampler2D colorMap, metallicRoughnessMap, normalMap, occlusionMap, emissiveMap, transmissionMap;
uniform vec3 emissive;
uniform float opacity, alphaCutoff, normalScale, occlusionStrength, transmission;

#ifdef TANGENTS
in vec4 tangent;
#endif
#ifdef COLORS
in float vertexAlpha;
#endif

// Maps are numbered in the order of their samplers.
#ifdef UV_TRANSFORMS
in vec4 uvs;
uniform vec4 uvTransforms[12];  // for each map: a 2×2 matrix, then an offset and the UV set

vec2 uvOf(int map) {
  vec4 offsetAndSet = uvTransforms[2 * map + 1];
  return mat2(uvTransforms[2 * map]) * mix(uvs.xy, uvs.zw, offsetAndSet.z) + offsetAndSet.xy;
}
#elif defined(UV)
in vec2 uvs;

vec2 uvOf(int map) { return uvs; }
#endif

#ifdef NORMAL_MAP
// `front` is the normal of the triangle's front.
vec3 mappedNormal(vec3 front) {
  vec2 uv = uvOf(2);
#ifdef TANGENTS
  vec3 right = tangent.xyz;
  float handedness = sign(tangent.w);
#else
  // The directions in which u grows and v falls. The determinant's sign undoes any mirroring of the screen.
  vec2 stepX = dFdx(uv), stepY = dFdy(uv);
  float flip = sign(stepX.x * stepY.y - stepY.x * stepX.y);
  vec3 right = flip * (dFdx(position) * stepY.y - dFdy(position) * stepX.y);
  vec3 up = flip * (dFdx(position) * stepY.x - dFdy(position) * stepX.x);
  float handedness = sign(dot(cross(front, unit(right)), up));
#endif
  right = unit(right - front * dot(front, right));
  // A byte has no value for 0, so 128 is taken for it, and a flat map changes nothing.
  vec3 bent = (texture(normalMap, uv).xyz * 255.0 - 128.0) * vec3(normalScale, normalScale, 1);
  return unit(mat3(right, handedness * cross(front, right), front) * bent);
}
#endif

#ifdef LIT
Surface surfaceHere(vec3 base) {
  vec3 toEye = towardEye(position);
  vec3 outward = outwardNormal(toEye);
  float side = 1.0;
#ifdef DOUBLE_SIDED
  side = gl_FrontFacing ? 1.0 : -1.0;
#endif
  vec2 factors = metallicRoughness;
#ifdef METALLIC_ROUGHNESS_MAP
  factors *= texture(metallicRoughnessMap, uvOf(1)).bg;
#endif
#ifdef NORMALS
  // Where the normal turns within a pixel, a polished surface would sparkle.
  vec3 turn = max(abs(dFdx(outward)), abs(dFdy(outward)));
  factors.y = min(factors.y + max(max(turn.x, turn.y), turn.z), 1.0);
#else
  outward *= side;
#endif
#ifdef NORMAL_MAP
  outward = mappedNormal(outward);
#endif
  return surfaceOf(base, factors.x, factors.y, side * outward, toEye);
}
#endif

void main() {
  vec4 base = vec4(color, opacity);
#ifdef COLORS
  base.a *= vertexAlpha;
#endif
#ifdef COLOR_MAP
  base *= texture(colorMap, uvOf(0));
#endif
  vec3 radiance = base.rgb;
  float cover = 1.0;

#ifdef LIT
  Surface surface = surfaceHere(base.rgb);
#ifdef GLASS
  // Glass bends nothing here. It keeps its highlights, and hides as much as it reflects, absorbs or scatters.
  float clear = transmission * (1.0 - metallicRoughness.x * dot(surface.f0, vec3(0.33)));
#ifdef TRANSMISSION_MAP
  clear *= texture(transmissionMap, uvOf(5)).r;
#endif
  clear *= dot(base.rgb, vec3(0.33)) * (1.0 - 0.5 * surface.roughness);
  surface.diffuse *= 1.0 - clear;
  cover = 1.0 - 0.92 * clear * (1.0 - schlickWeight(min(surface.facing, 1.0)));
#endif
  radiance = lightOfSurroundings(surface);
#ifdef OCCLUSION_MAP
  radiance *= mix(1.0, texture(occlusionMap, uvOf(3)).r, occlusionStrength);
#endif
  radiance += lightOfLamps(surface, position);
#endif

#ifdef EMISSIVE_MAP
  radiance += emissive * texture(emissiveMap, uvOf(4)).rgb;
#elif defined(EMISSIVE)
  radiance += emissive;
#endif

  pixel = vec4(encoded(tint * radiance / cover), 1) * cover;
#ifdef BLENDED
  pixel *= base.a;
#endif
#ifdef CLIPPED
  if (isBehindMirror(position)) discard;
#endif
#ifdef CUT_OUT
  if (base.a < alphaCutoff) discard;
#endif
}
