// Holds finished pixels, tinted, tone-mapped and encoded just as a direct reflection's are.
uniform sampler2D reflection;

in vec4 look;
out vec4 pixel;

void main() {
#if defined(FOUR_TAPS)
  // One tap averages two texels each way, and would skip the rest of a finer texture.
  vec2 quarter = 0.25 * fwidth(look.xy);
  vec2 across = vec2(quarter.x, -quarter.y);
  pixel = 0.25 * (texture(reflection, look.xy + quarter) + texture(reflection, look.xy - quarter) +
                  texture(reflection, look.xy + across) + texture(reflection, look.xy - across));
#elif defined(TEXTURED)
  pixel = texture(reflection, look.xy);
#else
  pixel = look;
#endif
}
