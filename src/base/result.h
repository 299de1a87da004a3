#pragma once

#include <cstdint>
#include <expected>
#include <utility>

#include "base/text.h"

namespace mw {

/// The values are those of `mw_result` in mirrorwarp.h, where they are documented.
enum class ErrorCode : std::uint8_t {
  InvalidArgument = 1,
  Disposed,
  UnsupportedFormat,
  DamagedFile,
  LimitExceeded,
  OutOfMemory,
  WebglFailed,
};

/// Its text is kept apart, so that a result is plain bytes. Moving and freeing strings on every error path would be a
/// tenth of the download.
struct Error {
  /// It lasts through more later failures than one call can have.
  [[nodiscard]] std::string_view message() const;

  ErrorCode code;
  std::uint8_t slot;
};

template <class T = void>
using Result = std::expected<T, Error>;

[[gnu::cold]] std::unexpected<Error> fail(ErrorCode code, std::string_view message);

[[gnu::cold]] inline std::unexpected<Error> invalid(std::string_view message) {
  return fail(ErrorCode::InvalidArgument, message);
}

}  // namespace mw

/// Returns from the enclosing function if `result` holds an error.
#define MW_TRY(result)                         \
  do {                                         \
    if (auto&& mwTried = (result); !mwTried) { \
      return std::unexpected(mwTried.error()); \
    }                                          \
  } while (false)
