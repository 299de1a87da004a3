#include "base/registry.h"

#include "testing/support.h"

namespace mw::testing {
namespace {

TEST_CASE("a registry keeps order and addresses, and never finds a removed object again") {
  Registry<int> registry("number");
  std::vector<Handle> handles(100);
  for (int i = 0; i < 100; ++i) handles[i] = must(registry.add(i));
  const int* last = must(registry.find(handles.back()));
  for (int i = 0; i < 97; ++i) must(registry.remove(handles[i]));
  must(registry.add(100));

  CHECK(std::ranges::equal(registry.objects(), std::vector{97, 98, 99, 100}));
  CHECK(must(registry.find(handles.back())) == last);
  for (int i = 0; i < 97; ++i) CHECK(failsWith(registry.find(handles[i]), "number", ErrorCode::Disposed));
  CHECK(!registry.remove(handles[96]));
  CHECK(!registry.find(0));
}

TEST_CASE("two registries that take turns at random each find just their own") {
  Random random(3);
  std::array<Registry<int>, 2> registries{Registry<int>("first"), Registry<int>("second")};
  std::vector<std::pair<Handle, int>> added(200);
  for (int i = 0; i < 200; ++i) {
    const int owner = i < 20 ? i / 10 : random.below(2);
    added[i] = {must(registries[owner].add(i)), owner};
  }
  for (int i = 0; i < 200; ++i) {
    const auto [handle, owner] = added[i];
    CHECK(*must(registries[owner].find(handle)) == i);
    CHECK(!registries[1 - owner].find(handle));
  }
}

TEST_CASE("a handle of one registry finds nothing in another") {
  Registry<int> first("first");
  Registry<int> second("second");
  const Handle handle = must(first.add(1));
  must(second.add(2));
  CHECK(!second.find(handle));
}

}  // namespace
}  // namespace mw::testing
