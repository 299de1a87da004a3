// The exact share of a pixel that lies inside an outline, summed edge by edge as font rasterisers do.

// The area of the pixel at `corner` that lies below an edge, negative if the edge runs to the right.
float areaBelow(vec4 edge, vec2 corner) {
  vec2 ends = edge.xz - corner.x;
  vec2 x = clamp(ends, 0.0, 1.0);
  float run = ends.y - ends.x;
  vec2 y = edge.y - corner.y + (x - ends.x) * (edge.w - edge.y) / (run == 0.0 ? 1.0 : run);
  vec2 within = clamp(y, 0.0, 1.0);
  float rise = y.y - y.x;
  float height = 0.5 * (within.x + within.y);
  if (abs(rise) > 1e-3) height = ((within.y - within.x) * height + (max(y.y, 1.0) - max(y.x, 1.0))) / rise;
  return (x.x - x.y) * height;
}

uniform vec4 edges[6];

float coverage(vec2 pixel) {
  vec2 corner = pixel - 0.5;
  float area = areaBelow(edges[0], corner) + areaBelow(edges[1], corner) + areaBelow(edges[2], corner) + areaBelow(edges[3], corner);
#ifdef BILINEAR
  area += areaBelow(edges[4], corner) + areaBelow(edges[5], corner);  // A crossed quad is two triangles.
#endif
  return clamp(area, 0.0, 1.0);
}
