#include "base/check.h"

#include <algorithm>
#include <cmath>

namespace mw {

void Check::reject(std::string_view name, std::string_view reason, ErrorCode code) {
  if (result_) result_ = fail(code, Text() << name << reason);
}

Check& Check::that(bool holds, std::string_view message) {
  if (!holds) reject({}, message);
  return *this;
}

Check& Check::finite(std::string_view name, std::span<const double> values) {
  if (!std::ranges::all_of(values, [](double value) { return std::abs(value) <= kLargestNumber; })) {
    reject(name, " must be finite (not NaN, and within 1e15 of zero)");
  }
  return *this;
}

Check& Check::positive(std::string_view name, double value) {
  finite(name, value);
  if (value <= 0) reject(name, " must be greater than 0");
  return *this;
}

Check& Check::notNegative(std::string_view name, double value) {
  finite(name, value);
  if (value < 0) reject(name, " must not be negative");
  return *this;
}

Check& Check::between(std::string_view name, double value, int low, int high) {
  if (std::isnan(value) || value < low || value > high) {
    reject(name, Text() << " must be from " << low << " to " << high);
  }
  return *this;
}

Check& Check::atMost(std::string_view name, double value, int limit) {
  if (value > limit) reject(name, Text() << " must be at most " << limit, ErrorCode::LimitExceeded);
  return *this;
}

}  // namespace mw
