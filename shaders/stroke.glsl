// A white line with a dark halo, so that it shows on any picture. Lengths are CSS pixels.
vec4 strokeOver(vec4 below, float away, float halfWidth, float pixelRatio) {
  float halo = 0.5 * (1.0 - smoothstep(0.0, 3.0 * halfWidth, away));
  return mix(mix(below, vec4(0, 0, 0, 1), halo), vec4(1), clamp((halfWidth - away) * pixelRatio + 0.5, 0.0, 1.0));
}
