#include "panorama/radiance.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>

#include "base/check.h"

// A copy of its own, so that a page which shows no panorama downloads none of it, and this one no other format.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_FAILURE_USERMSG
#define STBI_ASSERT(condition)
#include <stb/stb_image.h>

namespace mw {
namespace {

/// stb_image reads zeros past the end of a file, and would wait for ever for a run that never comes.
struct Reader {
  std::span<const std::uint8_t> left;
  bool ranOut = false;

  static int read(void* self, char* data, int size) {
    Reader& reader = *static_cast<Reader*>(self);
    const std::size_t count = std::min<std::size_t>(size, reader.left.size());
    if (count == 0) {
      // This ends a line of the header, and is a run of pixels that moves on.
      reader.ranOut = true;
      std::memset(data, '\n', size);
      return size;
    }
    std::memcpy(data, reader.left.data(), count);
    reader.left = reader.left.subspan(count);
    // It asks for less than its buffer holds only to fill a request that must be met whole.
    reader.ranOut |= size <= 4 && std::cmp_less(count, size);
    return static_cast<int>(count);
  }
  static void skip(void* self, int count) {
    auto& left = static_cast<Reader*>(self)->left;
    left = left.subspan(std::min<std::size_t>(count, left.size()));
  }
  static int isAtEnd(void* self) { return static_cast<int>(static_cast<Reader*>(self)->ranOut); }
};

}  // namespace

Result<Radiance> Radiance::decode(std::span<const std::uint8_t> file) {
  MW_TRY(Check().atMost("the number of bytes", file.size(), INT_MAX).result());
  const int length = static_cast<int>(file.size());
  if (stbi_is_hdr_from_memory(file.data(), length) == 0) {
    return fail(ErrorCode::UnsupportedFormat, "environment is not a Radiance .hdr file");
  }
  Radiance radiance{};
  glm::ivec2& size = radiance.size;
  if (stbi_info_from_memory(file.data(), length, &size.x, &size.y, nullptr) == 0 || size.x < 1 || size.y < 1) {
    return fail(ErrorCode::DamagedFile,
                "environment has a header that is cut off, or not of RGBE in rows from the top");
  }
  MW_TRY(Check().atMost("the number of pixels in environment", 1.0 * size.x * size.y, kMaxPixels).result());

  Reader reader{file};
  const stbi_io_callbacks callbacks{Reader::read, Reader::skip, Reader::isAtEnd};
  radiance.pixels.reset(
      reinterpret_cast<glm::vec3*>(stbi_loadf_from_callbacks(&callbacks, &reader, &size.x, &size.y, nullptr, 3)));
  if (reader.ranOut) return fail(ErrorCode::DamagedFile, "environment is truncated");
  if (radiance.pixels) return radiance;
  const std::string_view reason = stbi_failure_reason();
  return fail(reason == "Out of memory" ? ErrorCode::OutOfMemory : ErrorCode::DamagedFile,
              Text() << "environment could not be decoded: " << reason);
}

glm::vec3 Radiance::at(glm::vec2 turns) const {
  const glm::vec2 texel = turns * glm::vec2(size) + glm::vec2(static_cast<float>(size.x) - 0.5F, 0.5F);
  const glm::ivec2 whole(texel);
  const glm::vec2 part = texel - glm::vec2(whole);
  const auto along = [&](int y) {
    const glm::vec3* row = pixels.get() + static_cast<std::ptrdiff_t>(std::clamp(y, 0, size.y - 1)) * size.x;
    return glm::mix(row[whole.x % size.x], row[(whole.x + 1) % size.x], part.x);
  };
  return glm::mix(along(whole.y - 1), along(whole.y), part.y);
}

}  // namespace mw
