// Calls every function of the C API in random order with random arguments. The sanitizers are the main judges.
#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <string_view>

#include "testing/caller.h"
#include "testing/host.h"

namespace mw::testing {
namespace {

TEST_CASE("random calls on the C API end in a result, never in a crash") {
  const std::uintptr_t context = mw_test_open_context();
  std::map<std::string_view, int> successes;
  for (int seed = 0; seed < 60 * mw_test_fuzz_scale(); ++seed) {
    Caller caller(seed, context);
    for (int i = 0; i < 600; ++i) {
      const Call& call = kCalls[caller.random().below(kCalls.size())];
      const mw_result result = call.make(caller);
      successes[call.name] += static_cast<int>(result == MW_RESULT_OK);
      if (result == MW_RESULT_OK || (result <= MW_RESULT_WEBGL_FAILED && *mw_error_message() != 0)) continue;
      FAIL_CHECK(std::string(call.name), " failed without a known code and a message, for seed ", seed);
    }
  }
  // Calls that were all turned away at the door would prove little. A few need files, names or animations.
  CHECK(std::ranges::count(std::views::values(successes), 0) <= 10);
}

}  // namespace
}  // namespace mw::testing
