#include "image/decode.h"

#include <stb/stb_image.h>

#include <climits>

#include "base/check.h"
#include "base/room.h"
#include "image/container.h"
#include "image/exif.h"
#include "image/orientation.h"

namespace mw {
namespace {

std::vector<std::uint8_t> inflateProfile(Bytes packed) {
  constexpr int kMaxProfileBytes = 4 << 20;
  std::vector<std::uint8_t> profile(kMaxProfileBytes);
  const int length =
      stbi_zlib_decode_buffer(reinterpret_cast<char*>(profile.data()), kMaxProfileBytes,
                              reinterpret_cast<const char*>(packed.data.data()), static_cast<int>(packed.size()));
  return {profile.begin(), profile.begin() + std::max(length, 0)};
}

std::vector<std::uint8_t> profileOf(const Container& container) {
  if (container.packedProfile.size() > 0) return inflateProfile(container.packedProfile);
  std::vector<std::uint8_t> profile;
  for (const Bytes& part : container.profileParts) profile.append_range(part.data);
  return profile;
}

auto decoderFailure() {
  const std::string_view reason = stbi_failure_reason() ? stbi_failure_reason() : "corrupt";
  ErrorCode code = ErrorCode::DamagedFile;
  if (reason.contains("not supported")) code = ErrorCode::UnsupportedFormat;
  if (reason.contains("memory")) code = ErrorCode::OutOfMemory;
  return fail(code, Text() << "bytes could not be decoded: " << reason);
}

}  // namespace

Result<DecodedImage> decodeImage(std::span<const std::uint8_t> file) {
  MW_TRY(Check().atMost("the number of bytes", file.size(), INT_MAX).result());
  auto container = readContainer({file}, "the picture in bytes");
  MW_TRY(container);

  glm::ivec2 size(0);
  void* pixels =
      stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.x, &size.y, nullptr, STBI_rgb_alpha);
  if (!pixels) {
    // stb_image gives no reason where it cannot allocate for inflating.
    MW_TRY(checkRoom(4ULL * container->size.x * container->size.y));
    return decoderFailure();
  }

  const Exif exif = readExif(container->exif, size);
  auto upright = turnUpright({size, pixels}, exif.orientation);
  MW_TRY(upright);
  return DecodedImage{std::move(*upright), exif.focalLength, profileOf(*container)};
}

}  // namespace mw
