#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace mw {

/// Reads a file that nobody vouches for: past its end, numbers are 0 and slices are short.
struct Bytes {
  [[nodiscard]] std::size_t size() const { return data.size(); }

  [[nodiscard]] Bytes slice(std::size_t offset, std::size_t count = SIZE_MAX) const {
    const auto rest = data.subspan(std::min(offset, data.size()));
    return {rest.first(std::min(count, rest.size())), bigEndian};
  }

  [[nodiscard]] bool startsWith(std::string_view text) const {
    return std::ranges::equal(slice(0, text.size()).data, text, {}, {},
                              [](char c) { return static_cast<std::uint8_t>(c); });
  }

  /// An unsigned integer of up to four bytes.
  [[nodiscard]] std::uint32_t number(std::size_t offset, std::size_t length) const {
    const auto digits = slice(offset, length).data;
    if (digits.size() < length) return 0;
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i) value = value << 8U | digits[bigEndian ? i : length - 1 - i];
    return value;
  }

  std::span<const std::uint8_t> data;
  bool bigEndian = true;
};

}  // namespace mw
