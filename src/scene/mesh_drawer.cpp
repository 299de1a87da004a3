#include "scene/mesh_drawer.h"

#include <array>
#include <cstddef>

#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = sharedFeaturesAnd();

void setView(const gl::Program& program, const Plan& plan, const Pass& pass, bool multisampled) {
  const Mat4 worldFromNearby = translation(plan.origin);
  program.set("clipFromNearby", glm::mat4(pass.clipFromWorld * worldFromNearby));
  if (!pass.clipPlane) return;
  program.set("clipPlane", glm::vec4(*pass.clipPlane * worldFromNearby - Plane(0, 0, 0, pass.clipTolerance)));
  // A fragment must stay if any of its samples may be in front, or a hairline opens where a mesh meets the mirror.
  // A texture's samples are averaged, so where two faces share a texel, the one that is behind must stay too.
  const double samplesReach = pass.stencil == 0 && pass.filterReach == 0 ? 1.125 : 0.625;
  program.set("clipSlackPixels", static_cast<float>(pass.filterReach + (multisampled ? samplesReach : 0.25)));
}

}  // namespace

MeshDrawer::MeshDrawer() : programs_(shaders::kMeshVert, shaders::kMeshFrag, kFeatures) {}

Result<> MeshDrawer::prepare(const Scene& scene, const Plan& plan, const Lighting& lighting) {
  geometries_.keepInStep(scene);

  const bool hasMirrors = scene.mirrors().size() > 0;
  std::array<bool, 3> prepared{};
  for (const Mesh& mesh : scene.meshes().objects()) {
    if (std::exchange(prepared[std::to_underlying(mesh.shading)], true)) continue;
    MW_TRY(programs_.prepare(variantFor(lighting.variant(), mesh.shading)));
    if (hasMirrors) MW_TRY(programs_.prepare(variantFor(lighting.variant() | kClipped, mesh.shading)));
  }
  for (const auto& prop : scene.props().objects()) MW_TRY(prop->prepare(lighting.variant(), hasMirrors));

  instances_.clear();
  for (const auto& [mesh, depthPush] : plan.instances) {
    glm::dmat4x3 matrix(mesh->worldFromLocal);
    matrix[3] -= plan.origin;
    const Material& material = mesh->desc.material;
    instances_.push_back({glm::transpose(matrix),
                          {material.color, depthPush},
                          {material.metallic, material.roughness, mesh->mirrored ? -1 : 1}});
  }
  const std::size_t expected = hasMirrors ? 2 * plan.meshes.size() + 1024 : plan.meshes.size();
  instanceBuffer_.fill(std::as_bytes(std::span(instances_)), expected * sizeof(InstanceAttributes));
  return {};
}

void MeshDrawer::draw(const Plan& plan, const Pass& pass, Range batches, const Lighting& lighting, bool multisampled,
                      FrameStats& stats) {
  const gl::Program* inUse = nullptr;
  instanceBuffer_.bind();
  glEnable(GL_CULL_FACE);
  for (const Batch& batch : batches.of(plan.batches)) {
    Part* part = batch.part;
    const unsigned variant = variantFor(lighting.variant() | (batch.clipped ? kClipped : 0), batch.shading);
    const gl::Program& program = part ? part->bind(variant) : programs_.use(variant);
    if (std::exchange(inUse, &program) != &program) {
      lighting.apply(program, pass);
      setView(program, plan, pass, multisampled);
    }
    const GeometryBuffers* geometry = part ? nullptr : &geometries_[batch.geometry];
    if (geometry) geometry->bind();
    pointAtInstances(batch.instances.first);
    glFrontFace(batch.mirrored == pass.view.mirrored ? GL_CCW : GL_CW);

    const auto count = static_cast<GLsizei>(batch.instances.count);
    const auto drawFaces = [&] { stats.countDraw(1.0 * count * (part ? part->draw(count) : geometry->draw(count))); };
    if (!part || !part->doubleSided || pass.castsShadow) {
      drawFaces();
    } else if (part->blended) {
      for (const GLenum culled : {GL_FRONT, GL_BACK}) {
        glCullFace(culled);
        drawFaces();
      }
    } else {
      glDisable(GL_CULL_FACE);
      drawFaces();
      glEnable(GL_CULL_FACE);
    }
  }
  glDisable(GL_CULL_FACE);
}

void MeshDrawer::drawBlended(const Plan& plan, const Pass& pass, const Lighting& lighting, bool multisampled,
                             FrameStats& stats) {
  if (pass.blended.count == 0) return;
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  draw(plan, pass, pass.blended, lighting, multisampled, stats);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  if (!pass.target.measured) return;

  // Without their depth they would be blurred and faded as if they were the background.
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  draw(plan, pass, pass.blended, lighting, multisampled, stats);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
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
