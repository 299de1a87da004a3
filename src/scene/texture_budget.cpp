#include "scene/texture_budget.h"

#include <cmath>

#include "scene/sight.h"

namespace mw {

TextureBudget TextureBudget::choose(std::span<const MirrorGroup> groups, const View& view, const Vec2& picture,
                                    const PixelRect& window, int maxBounces, int maxTextureSize) {
  TextureBudget budget;
  int textured = 0;
  double blur = 0;
  double bend = 0;
  for (const MirrorGroup& group : groups) {
    const Coating& coating = group.finish.coating;
    const auto resolution = group.finish.textureResolution();
    textured += static_cast<int>(resolution.has_value());
    budget.resolution = std::max(budget.resolution, resolution.value_or(0));
    budget.coated |= coating.matters();
    budget.water |= coating.water;
    blur = std::max(blur, widestBlur(coating, view, picture.y));
    bend = std::max(bend, widestBend(coating, picture.y));
  }
  // A plane shows in itself only by way of another.
  int deepest = maxBounces;
  if (textured <= 1) deepest = textured * (groups.size() > 1 ? (maxBounces + 1) / 2 : std::min(maxBounces, 1));
  budget.nesting = std::min(deepest, kMostNested);

  // A tile of a picture must also draw what is blurred or bent into it from outside.
  const int reach = static_cast<int>(6 * blur + bend) + 8;
  const glm::ivec2 size = glm::min(window.size + 2 * reach, glm::ivec2(picture));
  budget.limit = {glm::clamp(window.origin - reach, glm::ivec2(0), glm::ivec2(picture) - size), size};

  constexpr int kMargins = 4;
  const double mostTexels = budget.coated ? 1 << 24 : 1 << 26;
  const Vec2 span = size;
  budget.resolution = std::min({budget.resolution, (maxTextureSize - kMargins - 1) / std::max(span.x, span.y),
                                std::sqrt(mostTexels / (span.x * span.y))});
  budget.size = glm::ivec2(glm::ceil(span * budget.resolution)) + kMargins;
  budget.blurLevels = blurLevelsFor(blur * budget.resolution);
  return budget;
}

}  // namespace mw
