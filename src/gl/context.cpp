#include "gl/context.h"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

#include <algorithm>

extern "C" int mw_get_integer(GLenum name);
extern "C" void mw_set_clear_color(int r, int g, int b, int a);
extern "C" void mw_set_depth_range(int low, int high);

namespace mw::gl {

Result<Context> Context::adopt(std::uintptr_t handle) {
  if (handle == 0 || emscripten_webgl_make_context_current(handle) != EMSCRIPTEN_RESULT_SUCCESS) {
    return invalid("context must be a registered WebGL2 context");
  }
  return Context(handle);
}

bool Context::enter() const {
  return emscripten_webgl_make_context_current(handle_) == EMSCRIPTEN_RESULT_SUCCESS &&
         !emscripten_is_webgl_context_lost(handle_);
}

glm::ivec2 Context::size() const {
  glm::ivec2 size(0);
  emscripten_webgl_get_drawing_buffer_size(handle_, &size.x, &size.y);
  return glm::max(size, 1);
}

bool Context::enableExtension(const char* name) const { return emscripten_webgl_enable_extension(handle_, name); }

Capabilities Capabilities::query() {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return {.maxTextureSize = std::min(mw_get_integer(GL_MAX_TEXTURE_SIZE), mw_get_integer(GL_MAX_RENDERBUFFER_SIZE)),
          .samples = mw_get_integer(GL_SAMPLES),
          .hasDepthAndStencil = mw_get_integer(GL_DEPTH_BITS) >= 24 && mw_get_integer(GL_STENCIL_BITS) >= 8};
}

void resetState() {
  for (const GLenum capability :
       {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_POLYGON_OFFSET_FILL, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
    glDisable(capability);
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glActiveTexture(GL_TEXTURE0);
  glBindVertexArray(0);
}

void setClearColor(const glm::vec4& color) {
  const glm::ivec4 steps = 4 * glm::ivec4(255.0F * color + 0.5F);
  mw_set_clear_color(steps.r, steps.g, steps.b, steps.a);
}

void setDepthRange(double low, double high) {
  const glm::ivec2 steps = 1020.0 * glm::dvec2(low, high) + 0.5;
  mw_set_depth_range(steps.x, steps.y);
}

}  // namespace mw::gl
