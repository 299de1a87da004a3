#include "api/quad_fields.h"
#include "image/decode.h"
#include "image/encode.h"

using namespace mw;
using namespace mw::api;

namespace {

constinit Registry<DecodedImage> images("image");
constinit Registry<std::vector<std::uint8_t>> files("file");

mw_image_info infoOf(const DecodedImage* decoded) {
  const Image& image = decoded->image;
  return {.pixels = pixelsOf({image.size(), image.pixels().data()}),
          .has_focal_length = decoded->focalLength.has_value(),
          .focal_length = decoded->focalLength.value_or(0),
          .icc_profile = decoded->iccProfile.data(),
          .icc_profile_length = decoded->iccProfile.size()};
}

}  // namespace

mw_result mw_image_decode(const uint8_t* bytes, uint32_t length, mw_handle* image) {
  return answer(image, [&] {
    return arrayAt(bytes, length, "bytes").and_then(decodeImage).and_then([](DecodedImage&& decoded) {
      return images.add(std::move(decoded));
    });
  });
}

mw_result mw_image_get(mw_handle image, mw_image_info* info) {
  return answer(info, [&] { return images.find(image).transform(infoOf); });
}

mw_result mw_image_destroy(mw_handle image) { return report(images.remove(image)); }

mw_result mw_file_encode_png(const mw_pixels* pixels, const uint8_t* icc_profile, uint32_t length, mw_handle* file) {
  return answer(file, [&] {
    return with(encodePng, read<ImageView>(pixels, "pixels"), arrayAt(icc_profile, length, "iccProfile"))
        .and_then([](std::vector<std::uint8_t>&& encoded) { return files.add(std::move(encoded)); });
  });
}

mw_result mw_file_get(mw_handle file, mw_bytes* bytes) {
  return answer(bytes, [&] {
    return files.find(file).transform([](const auto* found) { return mw_bytes{found->data(), found->size()}; });
  });
}

mw_result mw_file_destroy(mw_handle file) { return report(files.remove(file)); }
