#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mw {

/// A run of elements in a vector. Unlike a span, it stays valid while the vector grows.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  /// All that was appended since the vector held `first` elements.
  template <class T>
  static Range since(std::uint32_t first, const std::vector<T>& all) {
    return {first, static_cast<std::uint32_t>(all.size()) - first};
  }

  template <class Vector>
  [[nodiscard]] auto of(Vector& all) const {
    return std::span(all).subspan(first, count);
  }
};

}  // namespace mw
