#include "scene/blur_pyramid.h"

#include <array>

#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = gl::features("FIRST", "UP");
enum Step : std::uint8_t { kDown, kFirst, kUp };

glm::ivec2 halved(glm::ivec2 size, int times) { return ((size - 1) >> times) + 1; }

}  // namespace

void applySight(const gl::Program& program, const Sight& sight, const gl::RenderTarget* seen) {
  program.setTexture("seen", 0, seen ? seen->colors() : 0);
  program.setTexture("seenDepths", 1, seen ? seen->depths() : 0);
  program.set("heightFromSeen", sight.heightFromSeen);
  program.set("usedTexels", Vec2(sight.usedTexels));
  program.set("leverage", sight.leverage);
  program.set("perFadeHeight", 1 / sight.fadeHeight);
  program.set("blur", Vec4(sight.coneAngle, sight.blurWidths.low, sight.blurWidths.high, sight.mostShare));
}

BlurPyramid::BlurPyramid() : programs_(shaders::kViewportVert, shaders::kBlurFrag, kFeatures) {}

Result<> BlurPyramid::prepare(glm::ivec2 size, int levels, GLenum format) {
  if (std::exchange(size_, size) != size || levels == 0) levels_.clear();
  for (int level = static_cast<int>(levels_.size()); level < levels; ++level) {
    for (const Step step : {kDown, kFirst, kUp}) MW_TRY(programs_.prepare(step));
    const glm::ivec2 own = halved(size, level + 1);
    levels_.push_back({gl::ColorTarget(own, format), gl::createTexture(format, own), gl::ColorTarget(own, format)});
    glBindFramebuffer(GL_FRAMEBUFFER, levels_.back().lights.framebuffer.id());
    constexpr std::array<GLenum, 2> kBoth{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glFramebufferTexture2D(GL_FRAMEBUFFER, kBoth[1], GL_TEXTURE_2D, levels_.back().weights.id(), 0);
    glDrawBuffers(kBoth.size(), kBoth.data());
  }
  return {};
}

GLuint BlurPyramid::blur(const Sight& sight, const gl::RenderTarget& seen, const gl::ColorTarget* result,
                         FrameStats& stats) {
  const auto read = [&](Step step, int level) -> const gl::Program& {
    const gl::Program& program = programs_.use(step);
    program.setTexture("lights", 0, levels_[level].lights.texture.id());
    program.setTexture("weights", 1, levels_[level].weights.id());
    program.set("blur", Vec4(0, 0, 0, sight.mostShare));
    program.set("usedTexels", Vec2(halved(sight.usedTexels, level + 1)));
    return program;
  };
  const auto write = [&](const gl::ColorTarget& target, int level) {
    const glm::ivec2 size = halved(sight.usedTexels, level + 1);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.id());
    glViewport(0, 0, size.x, size.y);
    glScissor(0, 0, size.x, size.y);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    stats.countDraw(1);
  };

  glBindVertexArray(0);
  applySight(programs_.use(kFirst), sight, &seen);
  for (int level = 0; level < sight.blurLevels; ++level) {
    if (level > 0) read(kDown, level - 1);
    write(levels_[level].lights, level);
  }
  GLuint coarser = 0;
  for (int level = sight.blurLevels - 1; level >= 0; --level) {
    const gl::Program& program = read(kUp, level);
    program.setTexture("coarser", 2, coarser);
    program.setFlag("isTop", coarser == 0);
    const gl::ColorTarget& target = level == 0 && result ? *result : levels_[level].blurred;
    write(target, level);
    coarser = target.texture.id();
  }
  return coarser;
}

}  // namespace mw
