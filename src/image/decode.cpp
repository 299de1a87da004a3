#include "image/decode.h"

#include <stb/stb_image.h>

#include <climits>

#include "base/check.h"
#include "image/container.h"
#include "image/exif.h"
#include "image/orientation.h"

namespace mw {
namespace {

auto decoderFailure() {
  const std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "corrupt";
  ErrorCode code = ErrorCode::DamagedFile;
  if (reason.contains("not supported")) code = ErrorCode::UnsupportedFormat;
  if (reason.contains("memory")) code = ErrorCode::OutOfMemory;
  return fail(code, "bytes could not be decoded: " + reason);
}

}  // namespace

Result<DecodedImage> decodeImage(std::span<const std::uint8_t> file) {
  MW_TRY(Check().atMost("the number of bytes", file.size(), INT_MAX).result());
  auto container = readContainer({file});
  MW_TRY(container);
  // A header without a size is for the decoder to explain.
  MW_TRY(Image::checkSize(glm::max(container->size, 1), "the picture in bytes"));

  glm::ivec2 size(0);
  void* pixels =
      stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.x, &size.y, nullptr, STBI_rgb_alpha);
  if (!pixels) return decoderFailure();

  const Exif exif = readExif(container->exif, size);
  auto upright = turnUpright({size, pixels}, exif.orientation);
  MW_TRY(upright);
  return DecodedImage{std::move(*upright), exif.focalLength, std::move(container->iccProfile)};
}

}  // namespace mw
