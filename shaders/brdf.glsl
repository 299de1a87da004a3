// The metallic-roughness model of glTF 2.0, appendix B.
struct Surface {
  vec3 normal;
  vec3 toEye;
  float facing;  // normal · toEye
  vec3 diffuse;
  vec3 f0;
  float roughness;
  float alpha2;  // the square of the microfacets' slope
  bool glossy;
};

Surface surfaceOf(vec3 color, float metallic, float roughness, vec3 normal, vec3 toEye) {
  float alpha = max(roughness * roughness, 0.002);  // A perfect polish would not show a lamp at all.
  return Surface(normal, toEye, abs(dot(normal, toEye)), color * (1.0 - metallic), mix(vec3(0.04), color, metallic), roughness, alpha * alpha, true);
}

float schlickWeight(float cosine) {
  float x = 1.0 - cosine;
  return (x * x) * (x * x) * x;
}

// The radiance that a distant light of intensity 1 gives.
vec3 directLight(Surface surface, vec3 toLight) {
  float lit = dot(surface.normal, toLight);
  if (!surface.glossy) return surface.diffuse * (max(lit, 0.0) * (0.96 * 0.31830989));
  // The half vector's two cosines follow from its length, so it is never formed.
  float perLength = inversesqrt(max(2.0 + 2.0 * dot(toLight, surface.toEye), 1e-6));
  float normalDotHalf = min((lit + surface.facing) * perLength, 1.0);
  float grazing = schlickWeight(min(0.5 / perLength, 1.0));
  lit = max(lit, 0.0);

  float alpha2 = surface.alpha2;
  float spread = (1.0 - normalDotHalf * normalDotHalf) + normalDotHalf * normalDotHalf * alpha2;
  float masking = lit * sqrt(mix(surface.facing * surface.facing, 1.0, alpha2)) + surface.facing * sqrt(mix(lit * lit, 1.0, alpha2));
  float specular = 0.5 * alpha2 / max(spread * spread * masking, 1e-20);

  return (surface.diffuse * (0.96 * (1.0 - grazing)) + mix(surface.f0, vec3(1), grazing) * specular) * (lit * 0.31830989);
}
