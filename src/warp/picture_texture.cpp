#include "warp/picture_texture.h"

#include <GLES2/gl2ext.h>

#include <bit>

#include "gl/context.h"
#include "shaders.h"

namespace mw {
namespace {

/// Tiles join without a seam until a pixel's footprint is about this many texels.
constexpr int kTileMargin = 128;
constexpr int kTileSide = 4096;

int levelsOf(glm::ivec2 size) { return std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))); }

void limitLevels(int first, int last) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, first);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last);
}

void drawOver(glm::ivec2 size) {
  glViewport(0, 0, size.x, size.y);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

void PictureTile::bind(const Sampling& sampling, bool canFilterAnisotropically) const {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  const GLint filter = sampling.nearest ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  const GLint mipmapFilter = sampling.oneLevel ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.mipmapped() ? mipmapFilter : filter);
  if (canFilterAnisotropically) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampling.anisotropy);
}

TextureMaker::TextureMaker(int maxTextureSize)
    : maxTextureSize_(maxTextureSize),
      premultiply_(shaders::kViewportVert, shaders::kPremultiplyFrag),
      halve_(shaders::kViewportVert, shaders::kHalveFrag) {}

void TextureMaker::drawInto(GLuint texture, int level) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, level);
}

void TextureMaker::allocate(PictureTexture& texture, glm::ivec2 size) const {
  const bool fits = std::max(size.x, size.y) <= maxTextureSize_;
  const glm::ivec2 step = fits ? size : glm::ivec2(std::min(kTileSide, maxTextureSize_) - 2 * kTileMargin);
  texture.size = size;
  for (glm::ivec2 at(0); at.y < size.y; at.y += step.y) {
    for (at.x = 0; at.x < size.x; at.x += step.x) {
      const glm::ivec2 low = glm::max(at - kTileMargin, 0);
      const glm::ivec2 held = glm::min(at + step + kTileMargin, size) - low;
      texture.tiles.push_back(
          {gl::createTexture(GL_SRGB8_ALPHA8, held, levelsOf(held)), {low, held}, {at, glm::min(step, size - at)}});
    }
  }
}

// WebGL can premultiply as it uploads, but does so on encoded values, which darkens whatever is translucent.
Result<> TextureMaker::fill(PictureTexture& texture, const gl::Picture& picture) {
  gl::resetState();
  const bool isFirst = texture.tiles.empty();
  if (isFirst) allocate(texture, picture.size);
  texture.opaque = picture.opaque;
  if (!picture.opaque) {
    MW_TRY(premultiply_.prepare());
    glm::ivec2 largest(0);
    for (const PictureTile& tile : texture.tiles) largest = glm::max(largest, tile.held.size);
    if (!texture.staging) texture.staging = gl::createTexture(GL_SRGB8_ALPHA8, largest);
  }

  for (PictureTile& tile : texture.tiles) {
    glBindTexture(GL_TEXTURE_2D, (texture.staging && !picture.opaque ? *texture.staging : tile.texture).id());
    MW_TRY(picture.upload(tile.held.origin, tile.held.size));
    tile.levels = 1;
    if (picture.opaque) continue;
    drawInto(tile.texture.id(), 0);
    premultiply_.use();
    drawOver(tile.held.size);
    drawInto(0, 0);
  }
  if (isFirst) texture.staging.reset();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return {};
}

// glGenerateMipmap takes one bilinear tap for each texel, which leaves moiré wherever a level's size is odd.
Result<> TextureMaker::addMipmaps(PictureTile& tile, int levels) {
  MW_TRY(halve_.prepare());
  tile.bind({}, false);
  for (int& level = tile.levels; level < std::min(levels, levelsOf(tile.held.size)); ++level) {
    const glm::ivec2 larger = glm::max(tile.held.size >> (level - 1), 1);
    const glm::ivec2 size = glm::max(larger / 2, 1);
    limitLevels(level - 1, level - 1);
    drawInto(tile.texture.id(), level);
    halve_.use().set("sizes", Vec4(larger, size));
    drawOver(size);
  }
  limitLevels(0, tile.levels - 1);
  drawInto(0, 0);
  tile.levels = levels;
  return {};
}

}  // namespace mw
