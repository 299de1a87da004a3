// The default light: a bright ceiling, a dim floor, and a key light from above, in front and to the left.
vec3 studioLight(Surface surface) {
  const float floorRadiance = 0.2;
  const float ceilingRadiance = 0.7;
  const vec3 toKey = normalize(vec3(-0.45, 0.75, 0.5));
  const float keyIntensity = 1.5;

  // Exact for a matte surface. The reflection is a look, not an integral: roughness widens the horizon.
  float scattered = mix(floorRadiance, ceilingRadiance, 0.5 + 0.5 * surface.normal.y);
  float blur = 0.05 + 1.5 * surface.roughness * surface.roughness;
  float reflected = mix(floorRadiance, ceilingRadiance, smoothstep(-blur, blur, reflect(-surface.toEye, surface.normal).y));
  float grazing = schlickWeight(min(surface.facing, 1.0)) * (1.0 - surface.roughness);
  return surface.diffuse * (0.96 * (1.0 - grazing) * scattered) + mix(surface.f0, vec3(1), grazing) * reflected +
         keyIntensity * directLight(surface, toKey);
}
