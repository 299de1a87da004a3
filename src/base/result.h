#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <utility>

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

struct Error {
  ErrorCode code;
  std::string message;
};

template <class T = void>
using Result = std::expected<T, Error>;

[[gnu::cold, gnu::noinline]] inline std::unexpected<Error> fail(ErrorCode code, std::string_view message) {
  return std::unexpected(Error{code, std::string(message)});
}

[[gnu::cold]] inline std::unexpected<Error> invalid(std::string_view message) {
  return fail(ErrorCode::InvalidArgument, message);
}

}  // namespace mw

/// Returns from the enclosing function if `result` holds an error.
#define MW_TRY(result)                                    \
  do {                                                    \
    if (auto&& mwTried = (result); !mwTried) {            \
      return std::unexpected(std::move(mwTried).error()); \
    }                                                     \
  } while (false)
