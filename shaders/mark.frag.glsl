// A line, or a ring that leaves its point in sight.
#include "segment.glsl"
#include "stroke.glsl"

uniform vec4 ends;
uniform vec3 style;  // the ring's radius, pixels to a CSS pixel, and 1 if it is selected

out vec4 pixel;

void main() {
  float outside = distanceToSegment(gl_FragCoord.xy, ends) / style.y - style.x;
  float fill = outside < 0.0 ? mix(0.25, 0.9, style.z) : 0.0;
  pixel = strokeOver(fill * vec4(0.16, 0.5, 1, 1), abs(outside), 0.5 + 0.09 * style.x, style.y);
}
