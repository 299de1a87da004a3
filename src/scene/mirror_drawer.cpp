#include "scene/mirror_drawer.h"

#include <array>
#include <cstddef>

#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = gl::features("TEXTURED", "FOUR_TAPS");
enum Feature : std::uint8_t { kTextured = 1, kFourTaps = 2 };

constexpr std::size_t kExpectedVertices = 8192;

}  // namespace

MirrorDrawer::MirrorDrawer() : programs_(shaders::kMirrorVert, shaders::kMirrorFrag, kFeatures) {
  glBindVertexArray(array_.id());
  buffer_.bind();
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  gl::pointAttribute(0, 3, GL_FLOAT, sizeof(MirrorVertex), offsetof(MirrorVertex, position));
  gl::pointAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(MirrorVertex), offsetof(MirrorVertex, color));
}

Result<> MirrorDrawer::prepare(const Plan& plan) {
  MW_TRY(programs_.prepare());
  if (plan.textures.nesting > 0) MW_TRY(programs_.prepare(kTextured));
  if (plan.textures.resolution > 2) MW_TRY(programs_.prepare(kTextured | kFourTaps));
  buffer_.fill(std::as_bytes(std::span(plan.vertices)), kExpectedVertices * sizeof(MirrorVertex));
  return {};
}

void MirrorDrawer::drawColored(Range vertices, FrameStats& stats) {
  if (vertices.count == 0) return;
  programs_.use();
  draw(vertices, stats);
}

void MirrorDrawer::drawInvisibly(Range vertices, FrameStats& stats) {
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  drawColored(vertices, stats);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void MirrorDrawer::drawTextured(Range vertices, const Pass& pass, const Pass& reflection,
                                const gl::RenderTarget& texture, FrameStats& stats) {
  // The texture matrix, bias · projection · view. The mirror's points are their own reflections, so the two views
  // agree on them and cancel; what is left is the step from one target's crop to the other's.
  const Vec2 half = 0.5 * Vec2(reflection.target.texels.size) / Vec2(texture.desc().size);
  const Mat4 bias = translation({half, 0}) * scaling({half, 1});
  const Mat4 textureFromClip = bias * reflection.target.clipFromScreen() * glm::inverse(pass.target.clipFromScreen());

  const bool fourTaps = reflection.target.resolution > std::max(2 * pass.target.resolution, 2.0);
  const gl::Program& program = programs_.use(fourTaps ? kTextured | kFourTaps : kTextured);
  program.setTexture("reflection", 0, texture.colors());
  program.set("textureFromClip", textureFromClip);
  draw(vertices, stats);
}

void MirrorDrawer::draw(Range vertices, FrameStats& stats) const {
  if (vertices.count == 0) return;
  glBindVertexArray(array_.id());
  glDrawArrays(GL_TRIANGLES, static_cast<GLint>(vertices.first), static_cast<GLsizei>(vertices.count));
  stats.countDraw(vertices.count / 3.0);
}

}  // namespace mw
