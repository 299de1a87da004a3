#include "gl/picture.h"

#include <GLES3/gl3.h>

extern "C" bool mw_upload_lent_image(int image, int width, int height);

namespace mw::gl {

Result<> Picture::upload(glm::ivec2 origin, glm::ivec2 count) const {
  if (pixels) {
    const std::size_t first = static_cast<std::size_t>(origin.y) * size.x + origin.x;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, size.x);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, count.x, count.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels + 4 * first);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return {};
  }
  glPixelStorei(GL_UNPACK_SKIP_PIXELS, origin.x);
  glPixelStorei(GL_UNPACK_SKIP_ROWS, origin.y);
  const bool uploaded = mw_upload_lent_image(lentImage, count.x, count.y);
  glPixelStorei(GL_UNPACK_SKIP_PIXELS, 0);
  glPixelStorei(GL_UNPACK_SKIP_ROWS, 0);
  if (!uploaded)
    return invalid("source cannot be read: it is closed, or from another origin that does not allow it (CORS)");
  return {};
}

}  // namespace mw::gl
