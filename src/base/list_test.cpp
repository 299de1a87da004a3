#include "base/list.h"

#include <algorithm>
#include <vector>

#include "testing/support.h"

namespace mw::testing {
namespace {

TEST_CASE("a list keeps its items as it grows, also when it is given its own") {
  List<int> list;
  std::vector<int> expected{7};
  list.push_back(7);
  for (int i = 0; i < 8; ++i) {
    list.push_back(list.front());
    list.back() += i;
    list.append_range(list);
    expected.push_back(7 + i);
    expected.append_range(std::vector(expected));
    CHECK(std::ranges::equal(list, expected));
  }

  const int* memory = list.data();
  list.clear();
  list.push_back(1);
  CHECK(list.data() == memory);
  CHECK(list.size() == 1);
}

}  // namespace
}  // namespace mw::testing
