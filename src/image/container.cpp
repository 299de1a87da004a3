#include "image/container.h"

#include <array>
#include <climits>
#include <optional>

#include "image/image.h"

namespace mw {
namespace {

using namespace std::string_view_literals;

int sideOf(std::uint32_t stated) { return static_cast<int>(std::min<std::uint32_t>(stated, INT_MAX)); }

/// ITU-T T.81, annex B.
std::optional<Container> readJpeg(Bytes file) {
  enum Marker : std::uint8_t {
    kBaseline = 0xC0,
    kProgressive = 0xC2,
    kScan = 0xDA,
    kApp1 = 0xE1,
    kApp2 = 0xE2,
    kFill = 0xFF
  };
  Container container{.opaque = true};
  for (std::size_t at = 2; at < file.size();) {
    const std::uint32_t marker = file.number(at + 1, 1);
    if (file.data[at] != kFill || marker == kFill) {
      ++at;
      continue;
    }
    if (marker == kScan) {
      // Coded data never holds a marker by chance, so the first end marker is the true one.
      constexpr std::array<std::uint8_t, 2> kEnd{0xFF, 0xD9};
      if (std::ranges::search(file.slice(at).data, kEnd).empty()) break;
      return container;
    }
    const std::size_t length = std::max(file.number(at + 2, 2), 2U);
    const Bytes body = file.slice(at + 4, length - 2);
    if (marker >= kBaseline && marker <= kProgressive) container.size = {body.number(3, 2), body.number(1, 2)};
    if (marker == kApp1 && body.startsWith("Exif\0"sv) && container.exif.size() == 0) container.exif = body.slice(6);
    if (marker == kApp2 && body.startsWith("ICC_PROFILE\0"sv)) container.profileParts.push_back(body.slice(14));
    at += 2 + length;
  }
  return std::nullopt;
}

/// PNG, third edition, section 5.
std::optional<Container> readPng(Bytes file) {
  constexpr std::size_t kFraming = 12;
  Container container;

  for (Bytes rest = file.slice(8); rest.size() >= kFraming && rest.number(0, 4) <= rest.size() - kFraming;) {
    const Bytes type = rest.slice(4, 4);
    const Bytes body = rest.slice(8, rest.number(0, 4));
    if (type.startsWith("IHDR")) container.size = {sideOf(body.number(0, 4)), sideOf(body.number(4, 4))};
    if (type.startsWith("eXIf")) container.exif = body;
    if (type.startsWith("iCCP"))
      container.packedProfile = body.slice(std::ranges::find(body.data, 0) - body.data.begin() + 2);
    if (type.startsWith("IEND")) return container;
    rest = rest.slice(kFraming + body.size());
  }
  return std::nullopt;
}

}  // namespace

Result<Container> readContainer(Bytes file, std::string_view name) {
  const bool isJpeg = file.startsWith("\xFF\xD8");
  if (!isJpeg && !file.startsWith("\x89PNG")) {
    return fail(ErrorCode::UnsupportedFormat, Text() << name << " is neither a JPEG nor a PNG file");
  }
  auto container = isJpeg ? readJpeg(file) : readPng(file);
  if (!container)
    return fail(ErrorCode::DamagedFile, Text() << name << " is a truncated " << (isJpeg ? "JPEG" : "PNG") << " file");
  // A header without a size is for the decoder to explain.
  MW_TRY(Image::checkSize(glm::max(container->size, 1), name));
  return std::move(*container);
}

}  // namespace mw
