#include "warp/picture_texture.h"

#include <GLES2/gl2ext.h>

#include <array>
#include <bit>

#include "gl/context.h"
#include "shaders.h"

namespace mw {
namespace {

constexpr std::array kFeatures{"PREMULTIPLY", "SAME_SIZE"};
enum Feature : std::uint8_t { kPremultiply = 1, kSameSize = 2 };

int levelsOf(glm::ivec2 size) { return std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))); }

void limitLevels(int first, int last) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, first);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last);
}

/// Fills the target's texels from `low` up to `high` with area averages of the bound texture.
void average(gl::Program& program, glm::ivec2 low, glm::ivec2 high, const Vec2& scale, glm::ivec2 sourceOrigin) {
  program.set("sourceFromTarget", glm::vec4(scale, -Vec2(sourceOrigin)));
  glViewport(low.x, low.y, high.x - low.x, high.y - low.y);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

void PictureTexture::bind(const Sampling& sampling, bool canFilterAnisotropically) const {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  if (canFilterAnisotropically) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampling.anisotropy);
}

TextureMaker::TextureMaker(int maxTextureSize)
    : maxTextureSize_(maxTextureSize), programs_(shaders::kViewportVert, shaders::kAverageFrag, kFeatures) {}

void TextureMaker::drawInto(GLuint texture, int level) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, level);
}

// WebGL can premultiply as it uploads, but does so on encoded values, which darkens whatever is translucent.
Result<PictureTexture> TextureMaker::make(const gl::Picture& picture) {
  const glm::ivec2 size = glm::min(picture.size, maxTextureSize_);
  const unsigned variant = size == picture.size ? kPremultiply | kSameSize : kPremultiply;
  MW_TRY(programs_.prepare(variant));
  gl::resetState();
  PictureTexture result{gl::createTexture(GL_SRGB8_ALPHA8, size, levelsOf(size)), size};
  drawInto(result.texture.id(), 0);

  // It goes through a staging texture, in as many pieces as that takes.
  const gl::Texture staging = gl::createTexture(GL_SRGB8_ALPHA8, size);
  const Vec2 scale = Vec2(picture.size) / Vec2(size);
  glm::ivec2 piece = size;
  for (int axis = 0; axis < 2; ++axis) {
    if (scale[axis] > 1) piece[axis] = static_cast<int>((size[axis] - 2) / scale[axis]);
  }
  Result<> uploaded;
  for (int y = 0; y < size.y && uploaded; y += piece.y) {
    for (int x = 0; x < size.x && uploaded; x += piece.x) {
      const glm::ivec2 low(x, y);
      const glm::ivec2 high = glm::min(low + piece, size);
      const glm::ivec2 origin = glm::floor(Vec2(low) * scale);
      uploaded = picture.upload(origin, glm::min(glm::ivec2(glm::ceil(Vec2(high) * scale)), picture.size) - origin);
      average(programs_.use(variant), low, high, scale, origin);
    }
  }
  drawInto(0, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  MW_TRY(uploaded);
  return result;
}

// glGenerateMipmap takes one bilinear tap for each texel, which leaves moiré wherever a level's size is odd.
Result<> TextureMaker::addMipmaps(PictureTexture& picture) {
  MW_TRY(programs_.prepare());
  glBindTexture(GL_TEXTURE_2D, picture.texture.id());
  const int levels = levelsOf(picture.size);
  glm::ivec2 larger = picture.size;
  for (int level = 1; level < levels; ++level) {
    const glm::ivec2 size = glm::max(larger / 2, 1);
    limitLevels(level - 1, level - 1);
    drawInto(picture.texture.id(), level);
    average(programs_.use(), {0, 0}, size, Vec2(larger) / Vec2(size), {0, 0});
    larger = size;
  }
  limitLevels(0, levels - 1);
  drawInto(0, 0);
  picture.hasMipmaps = true;
  return {};
}

}  // namespace mw
