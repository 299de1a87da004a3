#include "gl/picture.h"

#include <GLES3/gl3.h>

extern "C" bool mw_upload_lent_image(int image, int width, int height);

namespace mw::gl {

Result<> Picture::upload(glm::ivec2 origin, glm::ivec2 count) const {
  // A browser image goes by its own width, but the bytes of one need to be told it.
  const auto unpack = [](int rowLength, glm::ivec2 skipped) {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, rowLength);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, skipped.x);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, skipped.y);
  };
  unpack(size.x, pixels ? glm::ivec2(0) : origin);
  if (pixels) {
    const std::size_t first = static_cast<std::size_t>(origin.y) * size.x + origin.x;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, count.x, count.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels + 4 * first);
  }
  const bool uploaded = pixels != nullptr || mw_upload_lent_image(lentImage, count.x, count.y);
  unpack(0, glm::ivec2(0));
  if (!uploaded)
    return invalid("source cannot be read: it is closed, or from another origin that does not allow it (CORS)");
  return {};
}

}  // namespace mw::gl
