#pragma once

#include "scene/mirror_groups.h"
#include "scene/view.h"

namespace mw {

/// The textures that any frame of a scene may need, wherever the camera looks, so that no frame has to allocate.
struct TextureBudget {
  /// A textured mirror inside this many others is drawn directly, and a coated one shows the plain colour.
  static constexpr int kMostNested = 3;

  /// `window` is the part of the picture that is drawn.
  static TextureBudget choose(std::span<const MirrorGroup> groups, const View& view, const Vec2& picture,
                              const PixelRect& window, int maxBounces, int maxTextureSize);

  int nesting = 0;
  double resolution = 0;
  PixelRect limit{};  ///< No texture reaches past this part of the picture, which is in its pixels.
  glm::ivec2 size{0};
  int blurLevels = 0;
  bool coated = false;  ///< They must hold raw light, and their depth must be readable.
  bool water = false;   ///< There are two for each depth of nesting.
};

}  // namespace mw
