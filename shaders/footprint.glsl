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
  vec4 sum = textureLod(picture, at, level);
  // The outermost pair fades in, so that no line shows where the count changes.
  float reach = 0.5 * taps + 0.5;
  for (float i = 1.0; i < reach; ++i) {
    float weight = min(reach - i, 1.0);
    vec2 offset = (i - 0.5 + 0.5 * weight) * stride;
    sum += weight * (textureLod(picture, at + offset, level) + textureLod(picture, at - offset, level));
  }
  return sum / taps;
}
#else
vec4 meanOverPixel(vec2 at, mat2 steps) { return texture(picture, at); }
#endif
