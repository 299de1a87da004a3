#include "base/result.h"

#include <array>

namespace mw {
namespace {

constinit std::array<Text, 32> recentMessages;

}  // namespace

std::string_view Error::message() const { return recentMessages[slot]; }

std::unexpected<Error> fail(ErrorCode code, std::string_view message) {
  static std::uint8_t slot = 0;
  slot = (slot + 1) % recentMessages.size();
  recentMessages[slot].clear();
  recentMessages[slot] << message;
  return std::unexpected(Error{code, slot});
}

}  // namespace mw
