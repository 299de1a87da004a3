uniform vec4 clipPlane;
uniform float clipSlackPixels;

bool isBehindMirror(vec3 position) {
  float height = dot(clipPlane, vec4(position, 1));
  return height < -clipSlackPixels * fwidth(height);
}
