#include "scene/mesh_drawer.h"

#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = sharedFeaturesAnd("MERGED");
constexpr unsigned kMerged = kFirstOwnFeature;

unsigned featuresOf(const GeometryBuffers& geometry) { return geometry.copies() > 1 ? kMerged : 0; }

void setView(const gl::Program& program, const Plan& plan, const Pass& pass, bool multisampled) {
  const Mat4 worldFromNearby = translation(plan.origin);
  program.set("clipFromNearby", pass.clipFromWorld * worldFromNearby);
  if (!pass.clipPlane) return;
  program.set("clipPlane", *pass.clipPlane * worldFromNearby - Plane(0, 0, 0, pass.clipTolerance));
  // A fragment must stay if any of its samples may be in front, or a hairline opens where a mesh meets the mirror.
  // A texture's samples are averaged, so where two faces share a texel, the one that is behind must stay too.
  const double samplesReach = pass.stencil == 0 && pass.filterReach == 0 ? 1.125 : 0.625;
  program.set("clipSlackPixels", pass.filterReach + (multisampled ? samplesReach : 0.25));
}

}  // namespace

MeshDrawer::MeshDrawer() : programs_(shaders::kMeshVert, shaders::kMeshFrag, kFeatures) {}

Result<> MeshDrawer::prepare(const Scene& scene, const Plan& plan, const Lighting& lighting, int maxTextureSize) {
  geometries_.keepInStep(scene);

  const bool hasMirrors = scene.mirrors().size() > 0;
  unsigned anyFeatures = 0;
  for (const auto& [handle, shared] : scene.geometries().entries()) {
    for (const bool unlit : {false, true}) {
      if ((unlit ? shared->unlitMeshes : shared->meshes - shared->unlitMeshes) == 0) continue;
      const unsigned variant =
          variantFor(lighting.variant(), shadingOf(shared->geometry, unlit)) | featuresOf(geometries_[handle]);
      anyFeatures |= variant;
      MW_TRY(programs_.prepare(variant));
      if (hasMirrors) MW_TRY(programs_.prepare(variant | kClipped));
    }
  }
  for (const auto& prop : scene.props().objects()) MW_TRY(prop->prepare(lighting.variant(), hasMirrors));

  const std::size_t expected = hasMirrors ? 2 * plan.meshes.size() + 1024 : plan.meshes.size();
  return instances_.fill(plan, expected, (anyFeatures & kMerged) != 0, maxTextureSize);
}

void MeshDrawer::draw(const Plan& plan, const Pass& pass, Range batches, const Lighting& lighting, bool multisampled,
                      FrameStats& stats) {
  const gl::Program* inUse = nullptr;

  glEnable(GL_CULL_FACE);
  for (const Batch& batch : batches.of(plan.batches)) {
    const Mesh& mesh = *batch.mesh;
    Part* part = mesh.part;
    const GeometryBuffers& geometry = part ? part->buffers() : geometries_[mesh.desc.geometry];
    const unsigned variant = variantFor(lighting.variant() | (batch.clipped ? kClipped : 0), mesh.shading);
    const gl::Program& program = part ? part->bind(variant) : programs_.use(variant | featuresOf(geometry));
    if (std::exchange(inUse, &program) != &program) {
      lighting.apply(program, pass);
      setView(program, plan, pass, multisampled);
    }
    geometry.bind();
    if (featuresOf(geometry) == kMerged) {
      const auto [first, count] = batch.instances;
      instances_.bindTexture(program);
      program.set("merged",
                  Vec4(first, count, geometry.copiesToDraw(static_cast<int>(count)), geometry.verticesPerCopy()));
    }
    glFrontFace(mesh.mirrored == pass.view.mirrored ? GL_CCW : GL_CW);

    if (pass.castsShadow) {
      drawWhole(geometry, batch.instances, stats);
    } else if (!part || !part->doubleSided) {
      drawFronts(plan, pass.view, geometry, batch.instances, stats);
    } else if (part->blended) {
      for (const GLenum culled : {GL_FRONT, GL_BACK}) {
        glCullFace(culled);
        drawWhole(geometry, batch.instances, stats);
      }
    } else {
      glDisable(GL_CULL_FACE);
      drawWhole(geometry, batch.instances, stats);
      glEnable(GL_CULL_FACE);
    }
  }
  glDisable(GL_CULL_FACE);
}

void MeshDrawer::drawWhole(const GeometryBuffers& geometry, Range instances, FrameStats& stats) const {
  if (instances.count == 0) return;
  instances_.pointAt(instances.first);
  stats.countDraw(geometry.draw(static_cast<int>(instances.count)));
}

void MeshDrawer::drawFronts(const Plan& plan, const View& view, const GeometryBuffers& geometry, Range instances,
                            FrameStats& stats) {
  // Leaving out what faces away takes some calls for each mesh, and past this many those cost more than they save.
  constexpr int kAffordableCalls = 1000;
  for (; !geometry.facings->empty() && instances.count > 0 && stats.drawCalls < kAffordableCalls;
       ++instances.first, --instances.count) {
    runs_.clear();
    geometry.facings->appendSeenFrom(glm::inverse(plan.instances[instances.first].mesh->worldFromLocal) * view.eye,
                                     runs_);
    instances_.pointAt(instances.first);
    for (const Range& run : runs_) stats.countDraw(geometry.drawPart(run));
  }
  drawWhole(geometry, instances, stats);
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

}  // namespace mw
