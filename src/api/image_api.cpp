#include "api/marshal.h"
#include "image/decode.h"

using namespace mw;
using namespace mw::api;

namespace {

constinit Registry<DecodedImage> images("image");

mw_image_info infoOf(const DecodedImage* decoded) {
  const Image& image = decoded->image;
  return {.picture = {image.size().x, image.size().y, reinterpret_cast<const uint8_t*>(image.pixels().data()), 0},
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
