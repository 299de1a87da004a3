#include "image/container.h"

#include <stb/stb_image.h>

#include <array>
#include <climits>

namespace mw {
namespace {

using namespace std::string_view_literals;

constexpr int kMaxProfileBytes = 4 << 20;

auto truncated(std::string_view format) {
  return fail(ErrorCode::DamagedFile, "bytes hold a truncated " + std::string(format) + " file");
}

int sideOf(std::uint32_t stated) { return static_cast<int>(std::min<std::uint32_t>(stated, INT_MAX)); }

/// ITU-T T.81, annex B.
Result<Container> readJpeg(Bytes file) {
  enum Marker : std::uint8_t {
    kBaseline = 0xC0,
    kProgressive = 0xC2,
    kScan = 0xDA,
    kApp1 = 0xE1,
    kApp2 = 0xE2,
    kFill = 0xFF
  };
  Container container;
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
    if (marker == kApp2 && body.startsWith("ICC_PROFILE\0"sv)) container.iccProfile.append_range(body.slice(14).data);
    at += 2 + length;
  }
  return truncated("JPEG");
}

std::vector<std::uint8_t> inflateProfile(Bytes chunk) {
  const std::size_t nameLength = std::ranges::find(chunk.data, 0) - chunk.data.begin();
  const Bytes packed = chunk.slice(nameLength + 2);
  std::vector<std::uint8_t> profile(kMaxProfileBytes);
  const int length =
      stbi_zlib_decode_buffer(reinterpret_cast<char*>(profile.data()), kMaxProfileBytes,
                              reinterpret_cast<const char*>(packed.data.data()), static_cast<int>(packed.size()));
  return {profile.begin(), profile.begin() + std::max(length, 0)};
}

/// PNG, third edition, section 5.
Result<Container> readPng(Bytes file) {
  constexpr std::size_t kFraming = 12;
  Container container;
  Bytes profile;
  for (Bytes rest = file.slice(8); rest.size() >= kFraming && rest.number(0, 4) <= rest.size() - kFraming;) {
    const Bytes type = rest.slice(4, 4);
    const Bytes body = rest.slice(8, rest.number(0, 4));
    if (type.startsWith("IHDR")) container.size = {sideOf(body.number(0, 4)), sideOf(body.number(4, 4))};
    if (type.startsWith("eXIf")) container.exif = body;
    if (type.startsWith("iCCP")) profile = body;
    if (type.startsWith("IEND")) {
      if (profile.size() > 0) container.iccProfile = inflateProfile(profile);
      return container;
    }
    rest = rest.slice(kFraming + body.size());
  }
  return truncated("PNG");
}

}  // namespace

Result<Container> readContainer(Bytes file) {
  if (file.startsWith("\xFF\xD8")) return readJpeg(file);
  if (file.startsWith("\x89PNG")) return readPng(file);
  return fail(ErrorCode::UnsupportedFormat, "bytes hold neither a JPEG nor a PNG file");
}

}  // namespace mw
