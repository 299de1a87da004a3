#include "base/check.h"

#include <wasm_simd128.h>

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
  // Two at a time, since there may be millions.
  v128_t within = wasm_i64x2_const_splat(-1);
  const auto include = [&] [[gnu::always_inline]] (v128_t pair) {
    within = wasm_v128_and(within, wasm_f64x2_le(wasm_f64x2_abs(pair), wasm_f64x2_const_splat(kLargestNumber)));
  };
  const double* next = values.data();
  const double* end = next + values.size();
  if (values.size() % 2 == 1) include(wasm_v128_load64_splat(next++));
  for (; next < end; next += 2) include(wasm_v128_load(next));
  if (!wasm_i64x2_all_true(within)) {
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
