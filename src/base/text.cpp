#include "base/text.h"

namespace mw {

Text& Text::operator<<(std::string_view words) {
  letters_.append_range(words);
  letters_.push_back('\0');
  letters_.pop_back();
  return *this;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each digit.
Text& Text::operator<<(std::int64_t number) {
  if (number / 10 != 0) {
    *this << number / 10;
  } else if (number < 0) {
    *this << "-";
  }
  const char digit = static_cast<char>('0' + (number < 0 ? -(number % 10) : number % 10));
  return *this << std::string_view(&digit, 1);
}

}  // namespace mw
