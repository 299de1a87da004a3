#include "input/history.h"

#include "testing/support.h"

namespace mw::testing {
namespace {

struct Document {
  void change(int next) { history.record(std::exchange(value, next)); }
  int step(bool forward) {
    value = history.step(forward, value, [&](int state) { return state != value; }).value_or(value);
    return value;
  }

  History<int> history;
  int value = 0;
};

TEST_CASE("undo and redo pass over steps that changed nothing, and a new change ends the future") {
  Document document;
  for (const int value : {1, 2, 2, 2}) document.change(value);
  CHECK(document.step(false) == 1);
  CHECK(document.step(false) == 0);
  CHECK(document.step(false) == 0);
  CHECK(document.step(true) == 1);
  document.change(5);
  CHECK(document.step(true) == 5);
  CHECK(document.step(false) == 1);
}

TEST_CASE("the oldest steps go first") {
  Document document;
  for (int value = 1; value <= 250; ++value) document.change(value);
  for (int i = 0; i < 250; ++i) document.step(false);
  CHECK(document.value == 50);
}

}  // namespace
}  // namespace mw::testing
