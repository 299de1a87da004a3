#pragma once

#include <array>

#include "gl/program.h"
#include "math/quad.h"

// For programs that use shaders/strip.vert.glsl. Up to ten corners travel as uniforms, so no buffer is needed.
namespace mw::gl {

inline void drawStrip(const Program& program, std::span<const Vec2> pixels, const Vec2& targetSize) {
  std::array<Vec4, 10> corners{};
  for (std::size_t i = 0; i < pixels.size(); ++i) corners[i] = {2.0 * pixels[i] / targetSize - 1.0, 0, 1};
  program.set("strip", corners);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(pixels.size()));
}

inline void drawQuad(const Program& program, const Quad& quad, const Vec2& targetSize) {
  drawStrip(program, std::array{quad[0], quad[1], quad[3], quad[2]}, targetSize);
}

}  // namespace mw::gl
