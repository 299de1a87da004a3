#pragma once

#include <optional>

#include "gl/objects.h"
#include "gl/picture.h"
#include "gl/program.h"
#include "warp/quad_plan.h"

namespace mw {

/// A picture, or a part of one, as it must be for filtering: premultiplied in linear light, and stored as sRGB.
struct PictureTile {
  /// Leaves it bound. Mipmaps must have been made if the sampling needs them.
  void bind(const Sampling& sampling, bool canFilterAnisotropically) const;

  gl::Texture texture;
  PixelRect held;   ///< The part of the picture that is in the texture.
  PixelRect owned;  ///< The part that this tile draws. The rest is a margin for the filter.
  int levels = 1;   ///< Those that are up to date, or more if all are.
};

/// One tile, unless the picture is larger than the largest texture.
struct PictureTexture {
  glm::ivec2 size{0};
  bool opaque = false;
  std::vector<PictureTile> tiles;
  std::optional<gl::Texture> staging;  ///< Kept for a picture that changes.
};

/// Fills picture textures. Both calls change the framebuffer, the viewport and the program.
class TextureMaker {
 public:
  explicit TextureMaker(int maxTextureSize);

  /// `texture` must be empty, or of the picture's size.
  Result<> fill(PictureTexture& texture, const gl::Picture& picture);
  /// Until it has that many levels, or all.
  Result<> addMipmaps(PictureTile& tile, int levels);

 private:
  void allocate(PictureTexture& texture, glm::ivec2 size) const;
  /// Texture 0 lets go of the last one, which the framebuffer would otherwise keep alive.
  void drawInto(GLuint texture, int level) const;

  int maxTextureSize_;
  gl::ProgramFamily premultiply_;
  gl::ProgramFamily halve_;
  gl::Framebuffer framebuffer_;
};

}  // namespace mw
