// Khronos PBR Neutral: takes off the Fresnel floor of dielectrics, leaves mid-tones alone, and rolls highlights to white.
vec3 neutralToneMapping(vec3 color) {
  const float fresnel = 0.04;
  const float knee = 0.8 - fresnel;
  const float desaturation = 0.15;

  float toe = min(min(min(color.r, color.g), color.b), 2.0 * fresnel);
  color -= toe - toe * toe / (4.0 * fresnel);
  float peak = max(max(max(color.r, color.g), color.b), knee);
  float compressed = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
  return mix(vec3(compressed), color * (compressed / peak), 1.0 / (desaturation * (peak - compressed) + 1.0));
}
