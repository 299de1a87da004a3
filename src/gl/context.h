#pragma once

#include <cstdint>
#include <glm/glm.hpp>

#include "base/result.h"

namespace mw::gl {

/// A WebGL2 context that Emscripten knows. Not owned.
class Context {
 public:
  static Result<Context> adopt(std::uintptr_t handle);

  /// Sends GL calls to this context. False while it is lost.
  [[nodiscard]] bool enter() const;
  [[nodiscard]] glm::ivec2 size() const;
  /// Drops a failure that came only from losing the context on the way.
  [[nodiscard]] Result<> unlessLost(Result<> result) const { return result || enter() ? result : Result<>(); }
  /// False if the browser lacks it.
  [[nodiscard]] bool enableExtension(const char* name) const;

 private:
  explicit Context(std::uintptr_t handle) : handle_(handle) {}

  std::uintptr_t handle_;
};

/// Of the current context.
struct Capabilities {
  static Capabilities query();

  int maxTextureSize = 0;
  int samples = 0;  ///< Of the canvas; 0 without antialiasing.
  bool hasDepthAndStencil = false;
};

/// Undoes whatever an earlier frame, or other code that shares the context, left switched on.
void resetState();

/// Rounded to bytes.
void setClearColor(const glm::vec4& color);
/// Rounded to steps of 1 / 1020.
void setDepthRange(double low, double high);

}  // namespace mw::gl
