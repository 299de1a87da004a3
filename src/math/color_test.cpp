#include "math/color.h"

#include "testing/support.h"

namespace mw {
namespace {

TEST_CASE("encoding undoes decoding, to rounding, and white stays white") {
  for (int i = 0; i <= 4000; ++i) {
    const double encoded = i / 4000.0;
    CHECK(std::abs(srgbFromLinear(linearFromSrgb(encoded)) - encoded) < 1e-13);
  }
  CHECK(canvasFromLinear(Vec4(7)) == glm::vec4(1));
}

}  // namespace
}  // namespace mw
