#pragma once

#include <optional>

#include "gl/context.h"
#include "gl/objects.h"
#include "gl/picture.h"
#include "model/asset.h"
#include "scene/add_ons.h"

namespace mw {

/// A picture on the GPU, for a model's material or a mirror's coating. No copy is kept: after a lost context it must be
/// filled again.
class PictureMap final : public Texture {
 public:
  /// Colours are sRGB. Other maps hold plain numbers.
  explicit PictureMap(bool holdsColors) : holdsColors_(holdsColors) {}

  Result<> fill(const gl::Context& context, const gl::Picture& picture);

  void bind() override;
  void bindClamped() override { bind({.wrapS = Wrap::Clamp, .wrapT = Wrap::Clamp}); }
  void bind(const Sampler& sampler);
  [[nodiscard]] bool hasPicture() const override { return texture_.has_value(); }
  void releaseGpu() override { texture_.reset(); }

 private:
  bool holdsColors_;
  bool canFilterAnisotropically_ = false;
  std::optional<gl::Texture> texture_;
  std::optional<Sampler> sampler_;
};

}  // namespace mw
