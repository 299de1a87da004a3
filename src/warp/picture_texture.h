#pragma once

#include "gl/objects.h"
#include "gl/picture.h"
#include "gl/program.h"
#include "warp/quad_plan.h"

namespace mw {

/// A picture as it must be for filtering: premultiplied in linear light, and stored as sRGB.
struct PictureTexture {
  /// Leaves it bound. Mipmaps must have been made if the sampling needs them.
  void bind(const Sampling& sampling, bool canFilterAnisotropically) const;

  gl::Texture texture;
  glm::ivec2 size;
  bool hasMipmaps = false;
};

/// Makes picture textures. Both calls change the framebuffer, the viewport and the program.
class TextureMaker {
 public:
  explicit TextureMaker(int maxTextureSize);

  /// A picture larger than the largest texture is averaged down to that.
  Result<PictureTexture> make(const gl::Picture& picture);
  Result<> addMipmaps(PictureTexture& picture);

 private:
  /// Texture 0 lets go of the last one, which the framebuffer would otherwise keep alive.
  void drawInto(GLuint texture, int level) const;

  int maxTextureSize_;
  gl::ProgramFamily programs_;
  gl::Framebuffer framebuffer_;
};

}  // namespace mw
