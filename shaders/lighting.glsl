#include "brdf.glsl"
#include "environment.glsl"

uniform vec4 eye;  // a point, or with w = 0 a direction
uniform vec4 sun;  // the direction to it, and its intensity
uniform float ambientRadiance;
#ifdef LAMPS
// For each: its place, or with w = 0 the direction to it; its colour and 1 / range; its cone, as a ramp of the cosine.
uniform vec4 lamps[144];
uniform int lampVectors;
#endif

vec3 towardEye(vec3 position) { return normalize(eye.xyz - position * eye.w); }

vec3 lightOfLamps(Surface surface, vec3 position) {
  vec3 radiance = vec3(0);
#ifdef SUN
  radiance += sun.w * directLight(surface, sun.xyz);
#endif
#ifdef LAMPS
  // As KHR_lights_punctual has it.
  for (int i = 0; i < lampVectors; i += 3) {
    vec3 toLamp = lamps[i].xyz - position * lamps[i].w;
    float squared = max(dot(toLamp, toLamp), 1e-12);
    toLamp *= inversesqrt(squared);
    float spent = squared * lamps[i + 1].w * lamps[i + 1].w;
    float cone = clamp(dot(lamps[i + 2], vec4(toLamp, 1)), 0.0, 1.0);
    radiance += lamps[i + 1].rgb * directLight(surface, toLamp) * (max(1.0 - spent * spent, 0.0) * cone * cone / squared);
  }
#endif
  return radiance;
}

// The split sum, with Karis's fit of the BRDF's integral (within about 0.1) and Fdez-Agüera's multiple scattering.
vec3 lightOfSurroundings(Surface surface) {
  // Even light needs no more than Schlick's curve, dulled by roughness. White still reflects exactly all of it.
  float sheen = schlickWeight(min(surface.facing, 1.0)) * (1.0 - surface.roughness) * (1.0 - surface.roughness);
  vec3 radiance = mix(surface.f0 + 0.96 * surface.diffuse, vec3(1), sheen) * ambientRadiance;
#if defined(STUDIO) || defined(PANORAMA)
  vec4 fit = surface.roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  vec2 scaleAndBias = vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * surface.facing)) * fit.x + fit.y) + fit.zw;
  vec3 once = surface.f0 * scaleAndBias.x + scaleAndBias.y;
  vec3 lost = (1.0 - scaleAndBias.x - scaleAndBias.y) * mix(surface.f0, vec3(1), 1.0 / 21.0);
  vec3 again = once * lost / (1.0 - lost);

  float alpha = surface.roughness * surface.roughness;
  vec3 lobe = normalize(mix(reflect(-surface.toEye, surface.normal), surface.normal, alpha * alpha));
  radiance += once * environment(lobe, surface.roughness) + (again + surface.diffuse * (1.0 - once - again)) * environment(surface.normal, 1.0);
#endif
  return radiance;
}
