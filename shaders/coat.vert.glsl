layout(location = 0) in vec3 clipPosition;

uniform mat3 outlineFromClip;

out vec3 onOutline;  // homogeneous

void main() {
  gl_Position = vec4(clipPosition, 1);
  onOutline = outlineFromClip * vec3(clipPosition.xy, 1);
}
