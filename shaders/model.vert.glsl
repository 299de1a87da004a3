#include "instance.glsl"

layout(location = 7) in vec4 localTangent;
layout(location = 8) in vec2 uv0;
layout(location = 9) in vec2 uv1;
layout(location = 10) in vec4 vertexColor;
layout(location = 11) in vec4 joints0;
layout(location = 12) in vec4 weights0;
layout(location = 13) in vec4 joints1;
layout(location = 14) in vec4 weights1;

#ifdef TANGENTS
out vec4 tangent;
#endif
#ifdef UV_TRANSFORMS
out vec4 uvs;
#elif defined(UV)
out vec2 uvs;
#endif
#ifdef COLORS
out float vertexAlpha;
#endif

#ifdef MORPHED
// For each target and vertex, the steps of the position, then of the normal and tangent if they have any.
uniform sampler2D morphSteps;
uniform int stepsPerVertex;
uniform vec4 morphs[128];  // where a target starts, and its weight
uniform int morphCount;

vec3 morphStep(int attributeIndex) {
  vec3 sum = vec3(0);
  for (int i = 0; i < morphCount && attributeIndex < stepsPerVertex; i++) {
    int texel = int(morphs[i].x) + gl_VertexID * stepsPerVertex + attributeIndex;
    sum += morphs[i].y * texelFetch(morphSteps, ivec2(texel % 4096, texel / 4096), 0).xyz;
  }
  return sum;
}
#endif

#ifdef SKINNED
uniform sampler2D jointRows;  // a line of three texels for each joint

mat3x4 blendJoints(vec4 joints, vec4 weights) {
  mat3x4 sum = mat3x4(0);
  for (int i = 0; i < 4; i++) {
    for (int row = 0; row < 3; row++) sum[row] += weights[i] * texelFetch(jointRows, ivec2(row, joints[i]), 0);
  }
  return sum;
}
#endif

void main() {
  vec3 point = localPosition;
  vec3 outward = localNormal;
  vec3 along = localTangent.xyz;
#ifdef MORPHED
  point += morphStep(0);
  outward += morphStep(1);
  along += morphStep(2);
#endif
#ifdef SKINNED
  mat3x4 skin = blendJoints(joints0, weights0);
  float total = dot(weights0, vec4(1));
#ifdef EIGHT_JOINTS
  skin += blendJoints(joints1, weights1);
  total += dot(weights1, vec4(1));
#endif
  skin = total > 0.0 ? skin / total : mat3x4(1);
  point = vec4(point, 1) * skin;
  outward = turnNormal(outward, skin);
  along = vec4(along, 0) * skin;
#endif
  placeVertex(point, outward);
  gl_PointSize = 1.0;

#ifdef TANGENTS
  tangent = vec4(unit(vec4(along, 0) * nearbyRows), localTangent.w * metallicRoughnessHandedness.z);
#endif
#ifdef UV_TRANSFORMS
  uvs = vec4(uv0, uv1);
#elif defined(UV)
  uvs = uv0;
#endif
#ifdef COLORS
  color *= vertexColor.rgb;
  vertexAlpha = vertexColor.a;
#endif
}
