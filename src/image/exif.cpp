// CIPA DC-008 (Exif), section 4.6.
#include "image/exif.h"

#include <array>

namespace mw {
namespace {

enum class Tag : std::uint16_t {
  Orientation = 0x0112,
  ExifDirectory = 0x8769,
  FocalLength = 0x920A,
  PixelWidth = 0xA002,
  PixelHeight = 0xA003,
  FocalPlaneResolution = 0xA20E,
  FocalPlaneUnit = 0xA210,
  FocalLengthOn35mm = 0xA405,
};

struct Directory {
  /// 0 if it is missing.
  double operator[](Tag tag) const {
    constexpr std::size_t kEntryBytes = 12;
    enum Type : std::uint8_t { kShort = 3, kRational = 5 };
    const Bytes entries = tiff.slice(offset).slice(2, kEntryBytes * tiff.number(offset, 2));
    for (std::size_t at = 0; at < entries.size(); at += kEntryBytes) {
      if (entries.number(at, 2) != static_cast<std::uint32_t>(tag)) continue;
      const std::uint32_t type = entries.number(at + 2, 2);
      const std::uint32_t value = entries.number(at + 8, type == kShort ? 2 : 4);
      if (type != kRational) return value;
      const Bytes fraction = tiff.slice(value);
      return fraction.number(4, 4) == 0 ? 0 : static_cast<double>(fraction.number(0, 4)) / fraction.number(4, 4);
    }
    return 0;
  }

  Bytes tiff;
  std::uint32_t offset;
};

double focalLengthPixels(const Directory& exif, const glm::dvec2& size) {
  const double filmDiagonalMm = glm::length(glm::dvec2(36, 24));
  if (const double onFilm = exif[Tag::FocalLengthOn35mm]; onFilm > 0)
    return onFilm * glm::length(size) / filmDiagonalMm;

  const double unit = exif[Tag::FocalPlaneUnit];
  const double unitMm = unit >= 3 && unit <= 5 ? std::array{10.0, 1.0, 0.001}[static_cast<int>(unit) - 3] : 25.4;
  // The resolution is that of the picture as it was taken, which may have been scaled since.
  const double taken = std::max(exif[Tag::PixelWidth], exif[Tag::PixelHeight]);
  const double scale = taken > 0 ? std::max(size.x, size.y) / taken : 1;
  return exif[Tag::FocalLength] * exif[Tag::FocalPlaneResolution] / unitMm * scale;
}

}  // namespace

Exif readExif(Bytes tiff, glm::ivec2 pictureSize) {
  Exif exif;
  tiff.bigEndian = tiff.startsWith("MM");
  if (tiff.number(2, 2) != 42) return exif;

  const Directory main{tiff, tiff.number(4, 4)};
  if (const double orientation = main[Tag::Orientation]; orientation >= 1 && orientation <= 8) {
    exif.orientation = static_cast<int>(orientation);
  }
  if (const auto offset = static_cast<std::uint32_t>(main[Tag::ExifDirectory]); offset > 0) {
    if (const double pixels = focalLengthPixels({tiff, offset}, pictureSize); pixels > 0) exif.focalLength = pixels;
  }
  return exif;
}

}  // namespace mw
