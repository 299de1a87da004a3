#include "base/text.h"

#include <limits>
#include <string>

#include "testing/support.h"

namespace mw {
namespace {

TEST_CASE("a text spells numbers as std::to_string does, and stays terminated") {
  using Limits = std::numeric_limits<std::int64_t>;
  Text text;
  CHECK(std::string(text.terminated()).empty());
  for (const std::int64_t number : {Limits::min(), Limits::max(), -10LL, -7LL, 0LL, 9LL, 10LL, 2048LL}) {
    text.clear();
    CHECK(std::string((text << "is " << number << ".").terminated()) == "is " + std::to_string(number) + ".");
  }
}

}  // namespace
}  // namespace mw
