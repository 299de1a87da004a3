uniform mat3 directionFromClip;

out vec3 direction;

// One triangle over the whole viewport, on the far plane.
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 1, 1);
  direction = directionFromClip * gl_Position.xyw;
}
