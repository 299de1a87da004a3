#include "image/encode.h"

#include "image/bytes.h"

// Its compressor and its checksum are private to the implementation, and the profile's chunk needs both.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace mw {
namespace {

using File = std::vector<std::uint8_t>;

/// Takes over what stb returned.
File adopt(unsigned char* bytes, int length) {
  if (!bytes) return {};
  File file(bytes, bytes + length);
  std::free(bytes);
  return file;
}

void appendNumber(File& file, std::uint32_t value) {
  for (const unsigned shift : {24U, 16U, 8U, 0U}) file.push_back(static_cast<std::uint8_t>(value >> shift));
}

File profileChunk(File profile) {
  using namespace std::string_view_literals;
  constexpr std::string_view kTypeNameAndMethod = "iCCPProfile\0\0"sv;
  int length = 0;
  unsigned char* packed = stbi_zlib_compress(profile.data(), static_cast<int>(profile.size()), &length, 8);
  File chunk;
  appendNumber(chunk, kTypeNameAndMethod.size() - 4 + length);
  chunk.append_range(kTypeNameAndMethod);
  chunk.append_range(adopt(packed, length));
  appendNumber(chunk, stbiw__crc32(&chunk[4], static_cast<int>(chunk.size() - 4)));
  return chunk;
}

}  // namespace

Result<File> encodePng(const ImageView& image, std::span<const std::uint8_t> iccProfile) {
  // Paeth suits photos, and trying all five filters on each row takes as long as compressing it.
  constexpr int kPaeth = 4;
  stbi_write_force_png_filter = kPaeth;
  int length = 0;
  unsigned char* bytes = stbi_write_png_to_mem(reinterpret_cast<const unsigned char*>(image.pixels), 0, image.size.x,
                                               image.size.y, 4, &length);
  File file = adopt(bytes, length);
  if (file.empty()) return fail(ErrorCode::OutOfMemory, "there is not enough memory to encode a picture of this size");

  constexpr int kEndOfHeader = 33;
  if (Bytes{iccProfile}.slice(16).startsWith("RGB ")) {
    file.insert_range(file.begin() + kEndOfHeader, profileChunk({iccProfile.begin(), iccProfile.end()}));
  }
  return file;
}

}  // namespace mw
