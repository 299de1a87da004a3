#include "image/encode.h"

#include <algorithm>

#include "image/decode.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

std::vector<std::uint8_t> profileFor(std::string_view colorSpace) {
  std::vector<std::uint8_t> profile(16, 7);
  profile.append_range(colorSpace);
  profile.resize(300, 9);
  return profile;
}

TEST_CASE("a PNG file gives back the same pixels, and a profile only if that is for RGB") {
  Random random(36);
  std::vector<std::uint32_t> pixels(35);
  for (std::uint32_t& pixel : pixels) pixel = static_cast<std::uint32_t>(random.between(0, 0x1p32));
  const auto roundTrip = [&](const std::vector<std::uint8_t>& profile) {
    const DecodedImage decoded = must(decodeImage(must(encodePng({{7, 5}, pixels.data()}, profile))));
    CHECK(decoded.image.size() == glm::ivec2(7, 5));
    CHECK(std::ranges::equal(decoded.image.pixels(), pixels));
    return decoded.iccProfile;
  };
  CHECK(roundTrip(profileFor("RGB ")) == profileFor("RGB "));
  CHECK(roundTrip(profileFor("CMYK")).empty());
  CHECK(roundTrip({}).empty());
}

}  // namespace
}  // namespace mw::testing
