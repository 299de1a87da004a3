#include "image/decode.h"

#include <algorithm>
#include <vector>

#include "image/container.h"
#include "image/exif.h"
#include "image/orientation.h"
#include "testing/host.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

using File = std::vector<std::uint8_t>;

/// Little-endian Exif: an orientation, and a focal length of 26 mm on 35 mm film.
File exifOf(std::uint8_t orientation) {
  return {'I', 'I', 42, 0, 8, 0, 0,  0, 2, 0, 0x12, 1, 3,    0,    1, 0, 0, 0, orientation, 0, 0,  0, 0x69, 0x87,
          4,   0,   1,  0, 0, 0, 34, 0, 0, 0, 1,    0, 0x05, 0xA4, 3, 0, 1, 0, 0,           0, 26, 0, 0,    0};
}

/// Greys 1 2 3 over 4 5 6, uncompressed. The decoder reads no checksums, so they are 0.
File pngWith(const File& exif) {
  File file{0x89, 'P', 'N', 'G', 13, 10, 26, 10};
  const auto chunk = [&](std::string_view type, const File& body) {
    file.append_range(File{0, 0, 0, static_cast<std::uint8_t>(body.size())});
    file.append_range(type);
    file.append_range(body);
    file.append_range(File(4));
  };
  chunk("IHDR", {0, 0, 0, 3, 0, 0, 0, 2, 8, 0, 0, 0, 0});
  chunk("iCCP", {'p', 0, 0, 0x78, 1, 1, 2, 0, 0xFD, 0xFF, 7, 9, 0, 0, 0, 0});
  chunk("eXIf", exif);
  chunk("IDAT", {0x78, 1, 1, 8, 0, 0xF7, 0xFF, 0, 1, 2, 3, 0, 4, 5, 6, 0, 0, 0, 0});
  chunk("IEND", {});
  return file;
}

TEST_CASE("all eight orientations come out upright") {
  const std::array<std::string_view, 8> upright{"123456", "321654", "654321", "456123",
                                                "142536", "415263", "635241", "362514"};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const DecodedImage decoded = must(decodeImage(pngWith(exifOf(orientation))));
    std::string greys;
    for (const std::uint32_t pixel : decoded.image.pixels()) greys += std::to_string(pixel & 0xFFU);
    CHECK(greys == std::string(upright[orientation - 1]));
    CHECK(decoded.image.size() == (orientation <= 4 ? glm::ivec2(3, 2) : glm::ivec2(2, 3)));
    CHECK(decoded.iccProfile == File{7, 9});
  }
}

TEST_CASE("the focal length scales by the diagonal") {
  const File exif = exifOf(1);
  CHECK(must(readExif({exif}, {3600, 2400}).focalLength) == doctest::Approx(2600));
}

TEST_CASE("a truncated, foreign or oversized file is named as such") {
  File file = pngWith(exifOf(1));
  for (std::size_t length = 4; length < file.size(); ++length) {
    CHECK(failsWith(decodeImage(std::span(file).first(length)), "truncated PNG", ErrorCode::DamagedFile));
  }
  CHECK(failsWith(decodeImage(File{'G', 'I', 'F', '8'}), "neither a JPEG nor a PNG", ErrorCode::UnsupportedFormat));
  CHECK(failsWith(decodeImage({}), "bytes", ErrorCode::UnsupportedFormat));
  file[18] = file[22] = 0xF0;
  CHECK(failsWith(decodeImage(file), "the number of pixels", ErrorCode::LimitExceeded));
}

TEST_CASE("damaged Exif is read without harm") {
  Random random(14);
  for (int i = 0; i < 3000 * mw_test_fuzz_scale(); ++i) {
    File exif = exifOf(6);
    for (int k = 0; k < 3; ++k)
      exif[random.below(static_cast<int>(exif.size()))] = random.coin() ? 0xFF : random.below(64);
    exif.resize(exif.size() - random.below(8));
    const Exif read = readExif({exif}, {3, 2});
    CHECK((read.orientation >= 1 && read.orientation <= 8));
    CHECK(read.focalLength.value_or(1) > 0);
  }
}

/// Only the segments that are read without stb_image: Exif, a colour profile, the frame's header, and a scan.
File jpegWith(const File& exif) {
  File file{0xFF, 0xD8};
  const auto segment = [&](std::uint8_t marker, std::string_view label, const File& body) {
    file.append_range(File{0xFF, marker, 0, static_cast<std::uint8_t>(2 + label.size() + body.size())});
    file.append_range(label);
    file.append_range(body);
  };
  segment(0xE1, {"Exif\0\0", 6}, exif);
  segment(0xE2, {"ICC_PROFILE\0", 12}, {1, 1, 7, 9});
  segment(0xC0, "", {8, 0, 2, 0, 3, 1, 1, 0x11, 0});
  segment(0xDA, "", {1, 1, 0, 0, 63, 0});
  file.append_range(File{1, 2, 0xFF, 0xD9});
  return file;
}

TEST_CASE("the Exif of a damaged file is found without harm") {
  Random random(15);
  for (const File& sound : {pngWith(exifOf(6)), jpegWith(exifOf(6))}) {
    REQUIRE(readExif(must(readContainer({sound}, "file")).exif, {3, 2}).orientation == 6);
    for (int i = 0; i < 3000 * mw_test_fuzz_scale(); ++i) {
      File file = sound;
      for (int k = random.below(4); k >= 0; --k)
        file[random.below(static_cast<int>(file.size()))] = random.coin() ? 0xFF : random.below(256);
      const auto container = readContainer({file}, "file");
      if (!container) continue;
      const int orientation = readExif(container->exif, container->size).orientation;
      CHECK((orientation >= 1 && orientation <= 8));
    }
  }
}

}  // namespace
}  // namespace mw::testing
