#include "stroke.glsl"

uniform sampler2D magnified;
uniform vec4 loupe;  // centre, radius, and pixels to a CSS pixel

out vec4 pixel;

void main() {
  vec2 offset = gl_FragCoord.xy - loupe.xy;
  float outside = (length(offset) - loupe.z) / loupe.w;
  vec4 view = texture(magnified, 0.5 + offset / vec2(textureSize(magnified, 0)));
  view += (1.0 - view.a) * vec4(0.2, 0.2, 0.2, 1);

  // Cross hairs that stop short of the centre.
  vec2 arms = abs(offset) / loupe.w;
  float along = max(arms.x, arms.y);
  view = strokeOver(view, length(vec2(min(arms.x, arms.y), along - clamp(along, 5.0, 18.0))), 0.75, loupe.w);
  pixel = strokeOver(outside < 0.0 ? view : vec4(0), abs(outside), 1.25, loupe.w);
}
