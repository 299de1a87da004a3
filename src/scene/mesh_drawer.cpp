#include "scene/mesh_drawer.h"

#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = sharedFeaturesAnd("MERGED");
constexpr unsigned kMerged = kFirstOwnFeature;

unsigned featuresOf(const GeometryBuffers* geometry) { return geometry && geometry->copies() > 1 ? kMerged : 0; }

void setView(const gl::Program& program, const Plan& plan, const Pass& pass, bool multisampled) {
  const Mat4 worldFromNearby = translation(plan.origin);
  program.set("clipFromNearby", pass.clipFromWorld * worldFromNearby);
  if (!pass.clipPlane) return;
  program.set("clipPlane", *pass.clipPlane * worldFromNearby - Plane(0, 0, 0, pass.clipTolerance));
  // A fragment must stay if any of its samples may be in front, or a hairline opens where a mesh meets the mirror.
  program.set("clipSlackPixels", pass.filterReach + (multisampled ? 0.625 : 0.25));
}

}  // namespace

MeshDrawer::MeshDrawer() : programs_(shaders::kMeshVert, shaders::kMeshFrag, kFeatures) {}

Result<> MeshDrawer::prepare(const Scene& scene, const Plan& plan, const Lighting& lighting, int maxTextureSize) {
  geometries_.keepInStep(scene);

  const bool hasMirrors = scene.mirrors().size() > 0;
  unsigned anyFeatures = 0;
  unsigned prepared = ~0U;
  for (const Mesh& mesh : scene.meshes().objects()) {
    const unsigned variant =
        variantFor(lighting.variant(), mesh.shading) | featuresOf(&geometries_[mesh.desc.geometry]);
    if (std::exchange(prepared, variant) == variant) continue;
    anyFeatures |= variant;
    MW_TRY(programs_.prepare(variant));
    if (hasMirrors) MW_TRY(programs_.prepare(variant | kClipped));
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
    Part* part = batch.part;
    const GeometryBuffers* geometry = part ? nullptr : &geometries_[batch.geometry];
    const unsigned variant = variantFor(lighting.variant() | (batch.clipped ? kClipped : 0), batch.shading);
    const gl::Program& program = part ? part->bind(variant) : programs_.use(variant | featuresOf(geometry));
    if (std::exchange(inUse, &program) != &program) {
      lighting.apply(program, pass);
      setView(program, plan, pass, multisampled);
    }
    const auto count = static_cast<int>(batch.instances.count);
    if (geometry) geometry->bind();
    instances_.pointAt(batch.instances.first);
    if (featuresOf(geometry) == kMerged) {
      instances_.bindTexture(program);
      program.set("merged",
                  Vec4(batch.instances.first, count, geometry->copiesToDraw(count), geometry->verticesPerCopy()));
    }
    glFrontFace(batch.mirrored == pass.view.mirrored ? GL_CCW : GL_CW);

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

}  // namespace mw
