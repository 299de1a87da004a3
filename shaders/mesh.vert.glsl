layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
// "Nearby" space is the world moved to the camera, where floats are precise.
layout(location = 2) in vec4 nearbyRow0;
layout(location = 3) in vec4 nearbyRow1;
layout(location = 4) in vec4 nearbyRow2;
layout(location = 5) in vec4 colorAndDepthPush;
layout(location = 6) in vec3 metallicRoughnessHandedness;

uniform mat4 clipFromNearby;

// The material is the same at every vertex. It is not `flat`, which Metal and Direct3D can only emulate for WebGL.
out vec3 color;
#if defined(LIT) || defined(CLIPPED)
out vec3 position;
#endif
#ifdef LIT
out vec2 metallicRoughness;
#endif
#ifdef NORMALS
out vec3 normal;
#endif

void main() {
  vec4 local = vec4(localPosition, 1);
  vec3 nearby = vec3(dot(nearbyRow0, local), dot(nearbyRow1, local), dot(nearbyRow2, local));
  gl_Position = clipFromNearby * vec4(nearby, 1);
  gl_Position.z += colorAndDepthPush.w;
  color = colorAndDepthPush.rgb;
#if defined(LIT) || defined(CLIPPED)
  position = nearby;
#endif
#ifdef LIT
  metallicRoughness = metallicRoughnessHandedness.xy;
#endif
#ifdef NORMALS
  // The cofactor matrix: the inverse transpose without the divide, so it holds for a flattened mesh too.
  vec3 turned = localNormal * mat3(cross(nearbyRow1.xyz, nearbyRow2.xyz), cross(nearbyRow2.xyz, nearbyRow0.xyz), cross(nearbyRow0.xyz, nearbyRow1.xyz));
  normal = turned * (metallicRoughnessHandedness.z * inversesqrt(max(dot(turned, turned), 1e-36)));
#endif
}
