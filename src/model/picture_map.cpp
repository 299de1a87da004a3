#include "model/picture_map.h"

#include <GLES2/gl2ext.h>

#include <bit>

#include "base/check.h"

namespace mw {

Result<> PictureMap::fill(const gl::Context& context, const gl::Picture& picture) {
  if (!context.enter()) return {};
  const auto side = static_cast<unsigned>(std::max(picture.size.x, picture.size.y));
  MW_TRY(Check().atMost("a texture's width and height", side, gl::Capabilities::query().maxTextureSize).result());
  gl::Texture texture =
      gl::createTexture(holdsColors_ ? GL_SRGB8_ALPHA8 : GL_RGBA8, picture.size, std::bit_width(side));
  MW_TRY(picture.upload({0, 0}, picture.size));
  glGenerateMipmap(GL_TEXTURE_2D);
  canFilterAnisotropically_ = context.enableExtension("EXT_texture_filter_anisotropic");
  texture_ = std::move(texture);
  sampler_.reset();
  return {};
}

void PictureMap::bind() {
  const bool isFirst = texture_ && !sampler_;
  bind({});
  // A floor is mostly seen at a grazing angle.
  if (isFirst && canFilterAnisotropically_) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
}

void PictureMap::bind(const Sampler& sampler) {
  glBindTexture(GL_TEXTURE_2D, texture_ ? texture_->id() : 0);
  if (!texture_ || std::exchange(sampler_, sampler) == sampler) return;
  constexpr std::array kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  // Each filter that is nearest within a level comes just before its linear twin.
  constexpr std::array kLinear{GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR};
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, kWraps[std::to_underlying(sampler.wrapS)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, kWraps[std::to_underlying(sampler.wrapT)]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampler.magnifyNearest ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  kLinear[std::to_underlying(sampler.mipmaps)] - static_cast<int>(sampler.minifyNearest));
}

}  // namespace mw
