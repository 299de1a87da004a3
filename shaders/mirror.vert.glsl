layout(location = 0) in vec3 clipPosition;
layout(location = 1) in vec4 vertexColor;

uniform mat4 textureFromClip;

// The colour, or the texture coordinates.
out vec4 look;

void main() {
  gl_Position = vec4(clipPosition, 1);
#ifdef TEXTURED
  look = textureFromClip * vec4(clipPosition, 1);
#else
  look = vertexColor;
#endif
}
