// Samples the picture at a place in the unit square. `steps` holds how far that place moves for one pixel along x and y.
#include "footprint.glsl"

#ifdef SOURCE_MAP
uniform mat3 sourceFromSquare;
uniform vec2 sourceTwist;
uniform vec4 held;          // the texture's origin in the picture, and 1 / its size
uniform vec4 owned;         // what this texture draws, of a picture that takes several
uniform vec4 pictureEdges;  // past which there is nothing

vec4 samplePicture(vec2 uv, mat2 steps) {
  mat3 m = sourceFromSquare;
  vec3 projective = m * vec3(uv, 1);
  vec2 point = projective.xy / projective.z;
  steps = (mat2(m[0].xy - point * m[0].z, m[1].xy - point * m[1].z) / projective.z + outerProduct(sourceTwist, uv.yx)) * steps;
  point += sourceTwist * uv.x * uv.y;
  // Before the branch, past which a pixel has no neighbours to take differences from.
  vec4 mean = meanOverPixel((point - held.xy) * held.zw, mat2(steps[0] * held.zw, steps[1] * held.zw));
  if (any(lessThan(point, owned.xy)) || any(greaterThanEqual(point, owned.zw))) return vec4(0);

  vec2 inside = min(point - pictureEdges.xy, pictureEdges.zw - point) / max(abs(steps[0]) + abs(steps[1]), 1e-6);
  vec2 covered = clamp(inside + 0.5, 0.0, 1.0);
  return mean * covered.x * covered.y;
}
#else
vec4 samplePicture(vec2 uv, mat2 steps) { return meanOverPixel(uv, steps); }
#endif
