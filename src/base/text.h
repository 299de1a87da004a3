#pragma once

#include <cstdint>
#include <string_view>

#include "base/list.h"

namespace mw {

/// Puts words and whole numbers together, at a fraction of what std::string and std::to_string add to the download.
class Text {
 public:
  Text& operator<<(std::string_view words);
  Text& operator<<(std::int64_t number);
  void clear() { letters_.clear(); }

  operator std::string_view() const { return {letters_.data(), letters_.size()}; }
  /// Ends in a null character.
  [[nodiscard]] const char* terminated() const { return letters_.empty() ? "" : letters_.data(); }

 private:
  List<char> letters_;
};

}  // namespace mw
