#pragma once

#include <span>
#include <string_view>
#include <type_traits>

#include "base/result.h"

namespace mw {

/// Products of a few numbers of this size stay far from overflow.
inline constexpr double kLargestNumber = 1e15;

/// Validates arguments in a chain and keeps the first failure. Names are spelled as the JavaScript API spells them.
class Check {
 public:
  Check& that(bool holds, std::string_view message);
  Check& finite(std::string_view name, std::span<const double> values);
  Check& positive(std::string_view name, double value);
  Check& notNegative(std::string_view name, double value);
  Check& between(std::string_view name, double value, int low, int high);
  /// Past the limit the error is `LimitExceeded`.
  Check& atMost(std::string_view name, double value, int limit);

  /// For a double, or a vector, matrix or array that consists of nothing else.
  template <class Doubles>
    requires(std::is_trivially_copyable_v<Doubles> && alignof(Doubles) == alignof(double))
  Check& finite(std::string_view name, const Doubles& values) {
    constexpr std::size_t kDouble = sizeof(double);
    return finite(name, std::span(reinterpret_cast<const double*>(&values), sizeof values / kDouble));
  }

  [[nodiscard]] Result<> result() const { return result_; }

 private:
  [[gnu::cold]] void reject(std::string_view name, std::string_view reason,
                            ErrorCode code = ErrorCode::InvalidArgument);

  Result<> result_;
};

}  // namespace mw
