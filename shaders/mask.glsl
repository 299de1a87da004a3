#include "segment.glsl"

uniform vec4 maskEdges[200];
uniform vec2 maskCountAndFeather;
uniform vec4 maskBounds;

// 0 inside the mask, 1 outside it, and a half on its outline.
float unmasked(vec2 pixel) {
  if (pixel != clamp(pixel, maskBounds.xy, maskBounds.zw)) return 1.0;
  float nearest = 1e20;
  float side = 1.0;
  for (int i = 0; i < int(maskCountAndFeather.x); ++i) {
    vec4 edge = maskEdges[i];
    nearest = min(nearest, distanceToSegment(pixel, edge));
    vec2 along = edge.zw - edge.xy;
    vec2 offset = pixel - edge.xy;
    if ((edge.y > pixel.y) != (edge.w > pixel.y) && (along.x * offset.y > along.y * offset.x) == (along.y > 0.0)) side = -side;
  }
  return smoothstep(-0.5, 0.5, side * nearest / maskCountAndFeather.y);
}
