#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <optional>
#include <random>

#include "base/result.h"
#include "math/types.h"

namespace mw::testing {

/// The same numbers on every platform, which the standard's distributions do not promise.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  double between(double low, double high) { return low + (high - low) * (engine_() / 4294967296.0); }
  int below(int count) { return static_cast<int>(engine_() % count); }
  bool coin() { return below(2) == 0; }
  Vec2 vec2(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
  Vec3 vec3(double reach) { return {vec2(reach), between(-reach, reach)}; }

 private:
  std::mt19937 engine_;
};

/// How far apart two vectors or matrices are; NaN if either holds one.
template <int N>
double gap(const glm::vec<N, double>& a, const glm::vec<N, double>& b) {
  return glm::length(a - b);
}
inline double gap(const Mat4& a, const Mat4& b) {
  return gap(a[0], b[0]) + gap(a[1], b[1]) + gap(a[2], b[2]) + gap(a[3], b[3]);
}

/// The value, without which the test cannot go on.
template <class T>
T must(Result<T> result) {
  if (!result) {
    FAIL_CHECK(result.error().message());
    std::abort();
  }
  return *std::move(result);
}

template <class T>
T must(std::optional<T> optional) {
  return must(optional ? Result<T>(*std::move(optional)) : invalid("an optional is empty"));
}

template <class T>
bool failsWith(const Result<T>& result, std::string_view words, ErrorCode code = ErrorCode::InvalidArgument) {
  return !result && result.error().code == code && result.error().message().contains(words);
}

}  // namespace mw::testing
