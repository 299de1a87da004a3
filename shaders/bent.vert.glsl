layout(location = 0) in vec3 clipPosition;  // x, y and w
layout(location = 1) in vec2 vertexUv;

out vec2 bentUv;

void main() {
  gl_Position = vec4(clipPosition.xy, 0, clipPosition.z);
  bentUv = vertexUv;
}
