#include "unit.glsl"

layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
// "Nearby" space is the world moved to the camera, where floats are precise.
#ifdef MERGED
// The vertices are many copies of a small geometry, each for a mesh of its own.
uniform sampler2D instances;  // five texels for each mesh, and 256 meshes to a line
uniform vec4 merged;          // the first mesh, their number, the copies in an instance, and the vertices in a copy
mat3x4 nearbyRows;
vec4 colorAndDepthPush;
vec4 metallicRoughnessHandedness;

void findInstance() {
  int copy = gl_InstanceID * int(merged.z) + int((float(gl_VertexID) + 0.5) / merged.w);
  int mesh = int(merged.x) + copy;
  ivec2 at = ivec2(5 * (mesh & 255), mesh >> 8);
  // A copy that is left over shrinks to a point.
  for (int i = 0; i < 3; i++) nearbyRows[i] = texelFetch(instances, at + ivec2(i, 0), 0) * float(copy < int(merged.y));
  colorAndDepthPush = texelFetch(instances, at + ivec2(3, 0), 0);
  metallicRoughnessHandedness = texelFetch(instances, at + ivec2(4, 0), 0);
}
#else
layout(location = 2) in mat3x4 nearbyRows;
layout(location = 5) in vec4 colorAndDepthPush;
layout(location = 6) in vec3 metallicRoughnessHandedness;
#endif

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

// By the cofactor matrix: the inverse transpose without the divide, so it holds for a flattened mesh too.
vec3 turnNormal(vec3 vector, mat3x4 rows) {
  return vector * mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
}

void placeVertex(vec3 point, vec3 outward) {
  #ifdef MERGED
  findInstance();
#endif
  vec3 nearby = vec4(point, 1) * nearbyRows;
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
  normal = unit(turnNormal(outward, nearbyRows)) * metallicRoughnessHandedness.z;
#endif
}
