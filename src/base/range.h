#pragma once

#include <cstdint>
#include <span>

#include "base/list.h"

namespace mw {

/// A run of elements in a list. Unlike a span, it stays valid while the list grows.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  /// All that was appended since the list held `first` elements.
  static Range since(std::uint32_t first, const ListStorage& all) {
    return {first, static_cast<std::uint32_t>(all.size()) - first};
  }

  [[nodiscard]] auto of(auto& all) const { return std::span(all).subspan(first, count); }
};

}  // namespace mw
