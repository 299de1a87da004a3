#pragma once

#include <cstdint>
#include <cstdlib>

#include "base/result.h"

namespace mw {

/// A container that cannot grow ends the call by force, so work that needs much memory asks first.
inline Result<> checkRoom(std::uint64_t bytes) {
  void* volatile probe = bytes < SIZE_MAX ? std::malloc(bytes + 1) : nullptr;
  const bool fits = probe != nullptr;
  std::free(probe);
  if (!fits) return fail(ErrorCode::OutOfMemory, "there is not enough memory");
  return {};
}

}  // namespace mw
