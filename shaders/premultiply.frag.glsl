// Both textures are sRGB, so this multiplies linear light.
uniform sampler2D straight;

out vec4 premultiplied;

void main() {
  vec4 color = texelFetch(straight, ivec2(gl_FragCoord.xy), 0);
  premultiplied = vec4(color.rgb * color.a, color.a);
}
