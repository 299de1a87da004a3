#include "scene/mesh_drawer.h"

#include <array>
#include <cstddef>
#include <numbers>

#include "shaders.h"

namespace mw {
namespace {

constexpr std::array kFeatures{"LIT", "NORMALS", "SUN", "STUDIO", "TONE_MAPPED", "CLIPPED"};
enum Feature : std::uint8_t { kLit = 1, kNormals = 2, kSun = 4, kStudio = 8, kToneMapped = 16, kClipped = 32 };

}  // namespace

MeshDrawer::MeshDrawer() : programs_(shaders::kMeshVert, shaders::kMeshFrag, kFeatures) {}

unsigned MeshDrawer::variantFor(Shading shading, bool clipped) const {
  unsigned variant = clipped ? kClipped : 0;
  if (settings_.toneMapping == ToneMapping::Neutral) variant |= kToneMapped;
  if (shading == Shading::Unlit) return variant;
  if (shading == Shading::Smooth) variant |= kNormals;
  if (settings_.sun) variant |= kSun;
  if (settings_.environment == Environment::Studio) variant |= kStudio;
  return variant | kLit;
}

Result<> MeshDrawer::prepare(const Scene& scene, const Plan& plan) {
  settings_ = scene.settings();
  keepInStep(geometries_, scene);

  const bool hasMirrors = scene.mirrors().size() > 0;
  std::array<bool, 3> prepared{};
  for (const Mesh& mesh : scene.meshes().objects()) {
    if (std::exchange(prepared[std::to_underlying(mesh.shading)], true)) continue;
    MW_TRY(programs_.prepare(variantFor(mesh.shading, false)));
    if (hasMirrors) MW_TRY(programs_.prepare(variantFor(mesh.shading, true)));
  }

  instances_.clear();
  for (const auto& [mesh, depthPush] : plan.instances) {
    glm::dmat4x3 matrix(mesh->worldFromLocal);
    matrix[3] -= plan.origin;
    const Material& material = mesh->desc.material;
    instances_.push_back({glm::transpose(matrix),
                          {material.color, depthPush},
                          {material.metallic, material.roughness, mesh->mirrored ? -1 : 1}});
  }
  const std::size_t expected = hasMirrors ? 2 * scene.meshes().size() + 1024 : scene.meshes().size();
  instanceBuffer_.fill(std::as_bytes(std::span(instances_)), expected * sizeof(InstanceAttributes));
  return {};
}

void MeshDrawer::draw(const Plan& plan, const Pass& pass, bool multisampled, FrameStats& stats) {
  std::optional<unsigned> inUse;
  instanceBuffer_.bind();
  glEnable(GL_CULL_FACE);
  for (const Batch& batch : pass.batches.of(plan.batches)) {
    const unsigned variant = variantFor(batch.shading, batch.clipped);
    if (std::exchange(inUse, variant) != variant) setUniforms(programs_.use(variant), plan, pass, multisampled);

    const GeometryBuffers& geometry = geometries_.find(batch.geometry)->second;
    geometry.bind();
    pointAtInstances(batch.instances.first);
    glFrontFace(batch.mirrored == pass.view.mirrored ? GL_CCW : GL_CW);
    geometry.draw(static_cast<GLsizei>(batch.instances.count));
    stats.countDraw(static_cast<double>(batch.instances.count) * geometry.triangles());
  }
  glDisable(GL_CULL_FACE);
}

void MeshDrawer::setUniforms(gl::Program& program, const Plan& plan, const Pass& pass, bool multisampled) const {
  const Mat4 worldFromNearby = translation(plan.origin);
  program.set("clipFromNearby", glm::mat4(pass.clipFromWorld * worldFromNearby));
  program.set("eye", glm::vec4(translation(-plan.origin) * pass.view.eye));
  program.set("tint", glm::vec3(pass.tint));
  program.set("ambientRadiance", static_cast<float>(settings_.ambient / std::numbers::pi));
  if (const auto& sun = settings_.sun) program.set("sun", glm::vec4(-glm::normalize(sun->direction), sun->intensity));
  if (pass.clipPlane) {
    program.set("clipPlane", glm::vec4(*pass.clipPlane * worldFromNearby - Plane(0, 0, 0, pass.clipTolerance)));
    // A fragment must stay if any of its samples may be in front, or a hairline opens where a mesh meets the mirror.
    program.set("clipSlackPixels", static_cast<float>(pass.filterReach + (multisampled ? 0.625 : 0.25)));
  }
}

/// WebGL2 has no base instance, so the attributes move instead.
void MeshDrawer::pointAtInstances(std::uint32_t first) {
  GLuint location = GeometryBuffers::kFirstPerInstance;
  std::size_t offset = first * sizeof(InstanceAttributes);
  for (const GLint components : {4, 4, 4, 4, 3}) {
    gl::pointAttribute(location++, components, GL_FLOAT, sizeof(InstanceAttributes), offset);
    offset += components * sizeof(float);
  }
}

}  // namespace mw
