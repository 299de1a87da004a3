#include "scene/sky_drawer.h"

#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = sharedFeaturesAnd();

unsigned variantOf(const Lighting& lighting) { return lighting.variant() & (kPanorama | kToneMapped); }

}  // namespace

SkyDrawer::SkyDrawer() : programs_(shaders::kSkyVert, shaders::kSkyFrag, kFeatures) {}

Result<> SkyDrawer::prepare(const Lighting& lighting) {
  return lighting.settings().showsSky() ? programs_.prepare(variantOf(lighting)) : Result<>();
}

void SkyDrawer::draw(const Pass& pass, const Lighting& lighting, FrameStats& stats) {
  if (!lighting.settings().showsSky()) return;
  Mat3 directionFromClip(Vec3(0), Vec3(0), -Vec3(pass.view.eye));
  if (pass.view.isPerspective()) {
    Mat4 clipFromWorld = pass.clipFromWorld;
    setRow(clipFromWorld, 2, row(clipFromWorld, 3));
    directionFromClip = glm::inverse(Mat3(clipFromWorld));
  }
  const gl::Program& program = programs_.use(variantOf(lighting));
  lighting.apply(program, pass);
  program.set("directionFromClip", directionFromClip);
  glBindVertexArray(0);
  glDepthMask(GL_FALSE);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDepthMask(GL_TRUE);
  stats.countDraw(1);
}

}  // namespace mw
