#include "base/ranking.h"

#include <algorithm>
#include <tuple>

#include "testing/support.h"

namespace mw {
namespace {

TEST_CASE("sortRanked agrees with std::sort at every length") {
  testing::Random random(12);
  const auto keys = [](const Ranked& item) { return std::tuple(item.major, item.minor, item.index); };
  std::vector<Ranked> items;
  for (std::uint32_t length = 0; length < 70; ++length) {
    std::vector<Ranked> ours = items;
    std::vector<Ranked> wanted = items;
    sortRanked(ours);
    std::ranges::sort(wanted, {}, keys);
    CHECK(std::ranges::equal(ours, wanted, {}, keys, keys));
    items.push_back({std::floor(random.between(0, 4)), std::floor(random.between(0, 3)), 100 - length});
  }
}

}  // namespace
}  // namespace mw
