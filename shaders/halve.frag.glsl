// The next mipmap level: each texel is the exact area average, in linear light, of those under it.
uniform sampler2D larger;
uniform vec4 sizes;  // of the larger level, then of this one

out vec4 mean;

void main() {
  vec2 index = floor(gl_FragCoord.xy);
  if (sizes.xy == 2.0 * sizes.zw) {
    mean = textureLod(larger, gl_FragCoord.xy / sizes.zw, 0.0);
    return;
  }
  // Along an odd side a texel covers parts of three. Two bilinear taps, each with half of the middle one, sum them.
  vec2 odd = mod(sizes.xy, 2.0);
  vec2 first = mix(vec2(0.5), (sizes.zw - index) / sizes.xy, odd);
  vec2 third = odd * (index + 1.0) / sizes.xy;
  vec2 halfOfMiddle = 0.5 * max(1.0 - first - third, 1e-6);
  vec2 lowShare = (first + halfOfMiddle) / (first + third + 2.0 * halfOfMiddle);
  vec2 low = (2.0 * index + 0.5 + halfOfMiddle / (first + halfOfMiddle)) / sizes.xy;
  vec2 high = (2.0 * index + 1.5 + third / (third + halfOfMiddle)) / sizes.xy;
  mean = mix(mix(textureLod(larger, high, 0.0), textureLod(larger, vec2(low.x, high.y), 0.0), lowShare.x),
             mix(textureLod(larger, vec2(high.x, low.y), 0.0), textureLod(larger, low, 0.0), lowShare.x), lowShare.y);
}
