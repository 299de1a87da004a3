// A photo that is fitted into the picture, with the background beside it.
#include "color.glsl"
#include "segment.glsl"
#include "stroke.glsl"

uniform sampler2D source;
uniform vec3 photoFromFragment;  // an offset and a scale
uniform vec3 photoSize;          // and how far past that its edge goes on
uniform vec4 background;
uniform mat3 cellsFromPhoto;  // w is about 1 at the rectangle, and 0 at the horizon
uniform vec2 middle;          // of the rectangle, whose corner is the origin
uniform vec3 ring;            // centre and radius, in cells
uniform vec4 ends;            // of its spoke, in the photo
uniform vec3 style;           // the grid's opacity, and pixels to a CSS pixel

out vec4 pixel;

vec4 photoAt(vec2 point) {
  vec2 texels = vec2(textureSize(source, 0));
  if (vec3(texels, 1) == vec3(photoSize.xy, photoFromFragment.z) && fract(photoFromFragment.xy) == vec2(0)) {
    return texelFetch(source, ivec2(clamp(point, vec2(0), texels - 1.0)), 0);
  }
  // Half a level finer than its footprint is as sharp as a browser's own scaling.
  float level = max(log2(photoFromFragment.z * texels.x / photoSize.x) - 0.5, 0.0);
  return textureLod(source, point / photoSize.xy, level);
}

#ifdef GRID
vec4 withPlane(vec4 color, vec2 point) {
  vec3 seen = cellsFromPhoto * vec3(point, 1);
  vec2 cell = seen.xy / max(seen.z, 1e-4);
  // In cells to a CSS pixel.
  mat2 steps = mat2(dFdx(cell), dFdy(cell)) * style.y;
  vec2 perPixel = sqrt(steps[0] * steps[0] + steps[1] * steps[1]) + 1e-9;
  vec2 toLine = abs(cell - round(cell)) / perPixel;
  // Lines fade before they crowd, and far from the rectangle, where the plane may have met another.
  float share = style.x * (1.0 - smoothstep(0.1, 0.3, max(perPixel.x, perPixel.y)));
  share *= 1.0 - smoothstep(1.0, 2.2, length(cell - middle) / length(middle));
  color = mix(color, strokeOver(color, min(toLine.x, toLine.y), 0.4, style.y), share);

  vec2 outward = cell - ring.xy;
  float away = abs(length(outward) - ring.z) * length(outward) / max(length(outward * steps), 1e-12);
  away = min(away, distanceToSegment(point, ends) / (photoFromFragment.z * style.y));
  // At the horizon a pixel is endless, and so would seem to touch the ring.
  return length(outward) < 2.0 * ring.z ? strokeOver(color, away, 0.9, style.y) : color;
}
#endif

void main() {
  vec2 point = photoFromFragment.xy + gl_FragCoord.xy * vec2(1, -1) * photoFromFragment.z;
  vec4 color = photoAt(point);
  color = vec4(srgbFromLinear(color.rgb), 1) * color.a;
#ifdef GRID
  color = withPlane(color, point);
#endif
  vec2 room = min(point, photoSize.xy - point) + photoSize.z;
  if (min(room.x, room.y) < 0.0) color = vec4(0);
  pixel = color + (1.0 - color.a) * background;
}
