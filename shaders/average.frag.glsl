// Each target texel becomes the exact area average of the source texels under it. Both textures are sRGB, so this
// shader sees linear light.
uniform sampler2D source;
uniform vec4 sourceFromTarget;  // scale, then offset

out vec4 mean;

vec4 fetch(vec2 texel) {
  vec4 color = texelFetch(source, ivec2(texel), 0);
#ifdef PREMULTIPLY
  color.rgb *= color.a;
#endif
  return color;
}

void main() {
#ifdef SAME_SIZE
  mean = fetch(gl_FragCoord.xy);
#else
  vec2 low = floor(gl_FragCoord.xy) * sourceFromTarget.xy + sourceFromTarget.zw;
  vec2 high = low + sourceFromTarget.xy;
  // Rounding must not reach into a texel beyond the source.
  vec2 first = floor(low + 0.01);
  vec2 end = high - 0.01;
  vec4 sum = vec4(0);
  float total = 0.0;
  for (float y = first.y; y < end.y; ++y) {
    for (float x = first.x; x < end.x; ++x) {
      vec2 overlap = min(vec2(x, y) + 1.0, high) - max(vec2(x, y), low);
      sum += overlap.x * overlap.y * fetch(vec2(x, y));
      total += overlap.x * overlap.y;
    }
  }
  mean = sum / total;
#endif
}
