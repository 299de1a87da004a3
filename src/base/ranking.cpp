#include "base/ranking.h"

#include <algorithm>

#include "base/list.h"

namespace mw {

// By merging runs, since std::sort is ten times the download.
void sortRanked(std::span<Ranked> items) {
  const auto before = [](const Ranked& a, const Ranked& b) {
    if (a.major != b.major) return a.major < b.major;
    return a.minor != b.minor ? a.minor < b.minor : a.index < b.index;
  };
  static constinit List<Ranked> spare;
  spare.clear();
  spare.append_range(items);
  std::span<Ranked> from = items;
  std::span<Ranked> to = spare;
  for (std::size_t run = 1; run < items.size(); run *= 2) {
    for (std::size_t first = 0; first < items.size(); first += 2 * run) {
      const auto both = from.subspan(first, std::min(2 * run, items.size() - first));
      const std::size_t middle = std::min(run, both.size());
      std::ranges::merge(both.first(middle), both.subspan(middle), &to[first], before);
    }
    std::swap(from, to);
  }
  if (from.data() != items.data()) std::ranges::copy(from, items.begin());
}

}  // namespace mw
