// From a pixel to its place in the unit square. src/math/quad.cpp explains the maths.
#ifdef BILINEAR
uniform vec3 offsetFromPixel;  // an offset, and a scale that comes first
uniform vec4 sides;            // along u, along v
uniform vec2 twist;
uniform vec3 orientationLine;

float cross2(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

vec2 toSquare(vec2 pixel) {
  vec2 offset = pixel * offsetFromPixel.z + offsetFromPixel.xy;
  float a = cross2(twist, sides.zw);
  float b = cross2(sides.xy, sides.zw) + cross2(offset, twist);
  float c = cross2(offset, sides.xy);
  float jacobian = sqrt(max(b * b - 4.0 * a * c, 0.0)) * (dot(orientationLine, vec3(pixel, 1)) < 0.0 ? -1.0 : 1.0);
  vec2 fraction = b * jacobian > 0.0 ? vec2(-2.0 * c, b + jacobian) : vec2(jacobian - b, 2.0 * a);
  float v = fraction.x / (fraction.y == 0.0 ? 1e-12 : fraction.y);
  vec2 edge = sides.xy + twist * v;
  return vec2(dot(offset - sides.zw * v, edge) / max(dot(edge, edge), 1e-24), v);
}

// The columns are the steps in the square for one pixel along x and y.
mat2 footprint(vec2 pixel, vec2 uv) {
  vec2 alongU = sides.xy + twist * uv.y;
  vec2 alongV = sides.zw + twist * uv.x;
  return mat2(alongV.y, -alongU.y, -alongV.x, alongU.x) * (offsetFromPixel.z / max(abs(cross2(alongU, alongV)), 1e-12));
}
#else
uniform mat3 squareFromPixel;

vec2 toSquare(vec2 pixel) {
  vec3 uvw = squareFromPixel * vec3(pixel, 1);
  return uvw.xy / max(uvw.z, 1e-12);
}

mat2 footprint(vec2 pixel, vec2 uv) {
  mat3 m = squareFromPixel;
  return mat2(m[0].xy - uv * m[0].z, m[1].xy - uv * m[1].z) / max((m * vec3(pixel, 1)).z, 1e-12);
}
#endif
