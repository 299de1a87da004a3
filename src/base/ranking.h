#pragma once

#include <cstdint>
#include <span>

namespace mw {

/// An index to be ordered by two keys. Everything is sorted through this one type, so the sort is compiled once.
struct Ranked {
  double major;
  double minor;
  std::uint32_t index;
};

/// Ascending by `major`, then `minor`, then `index`. No key may be NaN.
void sortRanked(std::span<Ranked> items);

}  // namespace mw
