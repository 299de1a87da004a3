#include "base/registry.h"

#include <limits>

namespace mw {

Result<Handle> issueHandle() {
  static Handle last = 0;
  if (last == std::numeric_limits<Handle>::max()) return fail(ErrorCode::LimitExceeded, "all handles are used up");
  return ++last;
}

std::unexpected<Error> staleHandle(std::string_view name) {
  return fail(ErrorCode::Disposed, std::string(name) + " was disposed or removed, or does not belong here");
}

}  // namespace mw
