float distanceToSegment(vec2 point, vec4 ends) {
  vec2 along = ends.zw - ends.xy;
  vec2 offset = point - ends.xy;
  return length(offset - along * clamp(dot(offset, along) / max(dot(along, along), 1e-9), 0.0, 1.0));
}
