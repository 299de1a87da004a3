#include "base/ranking.h"

#include <algorithm>

namespace mw {

void sortRanked(std::span<Ranked> items) {
  std::ranges::sort(items, [](const Ranked& a, const Ranked& b) {
    if (a.major != b.major) return a.major < b.major;
    return a.minor != b.minor ? a.minor < b.minor : a.index < b.index;
  });
}

}  // namespace mw
