// The picture's mean over a pixel. `steps` holds how far `at` moves for one pixel along x and y.
uniform sampler2D picture;  // premultiplied in linear light

#ifdef UNSHRUNK
vec4 meanOverPixel(vec2 at, mat2 steps) { return textureLod(picture, at, 0.0); }
#elif defined(RIM) || defined(BENT)
uniform float mostTaps;

// A row of taps along the longer step. An anisotropic sampler would do the same, but that of Mesa's llvmpipe misplaces
// textureGrad where neighbours differ in their mipmap level, and jumps between levels on the rounding of a varying.
vec4 meanOverPixel(vec2 at, mat2 steps) {
  vec2 size = vec2(textureSize(picture, 0));
  float acrossX = length(steps[0] * size);
  float acrossY = length(steps[1] * size);
  float longest = max(max(acrossX, acrossY), 1.0);
  float taps = min(longest / max(min(acrossX, acrossY), 1.0), mostTaps);
  float level = log2(longest / taps);
  vec2 stride = (acrossX > acrossY ? steps[0] : steps[1]) / taps;
  if (taps < 1.25) return textureLod(picture, at, level);

  // A pair parts, the middle fades in, and then each further pair does, so that no line shows where the count changes.
  float middle = clamp(taps - 2.0, 0.0, 1.0);
  vec4 sum = vec4(0);
  if (middle > 0.0) sum = middle * textureLod(picture, at, level);
  float reach = 0.5 * taps + 0.5;
  for (float i = 1.0; i < reach; ++i) {
    float grown = min(reach - i, 1.0);
    vec2 offset = (i == 1.0 ? grown : i - 0.5 + 0.5 * grown) * stride;
    sum += (i == 1.0 ? 1.0 : grown) * (textureLod(picture, at + offset, level) + textureLod(picture, at - offset, level));
  }
  return sum / max(taps, 2.0);
}
#else
vec4 meanOverPixel(vec2 at, mat2 steps) { return texture(picture, at); }
#endif
