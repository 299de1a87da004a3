#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "math/fit.h"

namespace mw {

/// What an editor shows on top of the picture, in canvas pixels from the top left.
struct Overlay {
  enum class Style : std::uint8_t { Line, SmallHandle, Handle };

  struct Mark {
    Style style;
    Vec2 from;
    Vec2 to;  ///< For a handle, the same as `from`.
    bool selected;
  };

  struct Loupe {
    static constexpr double kZoom = 4;

    /// Of a texture that holds its view.
    [[nodiscard]] glm::ivec2 viewSize() const { return glm::ivec2(2 * static_cast<int>(radius + 2)); }
    [[nodiscard]] Fit viewFromCanvas() const { return {kZoom, 0.5 * Vec2(viewSize()) - kZoom * subject}; }

    Vec2 centre;
    double radius;
    Vec2 subject;  ///< What its centre shows.
  };

  std::vector<Mark> marks;
  std::optional<Loupe> loupe;
  double pixelRatio = 1;  ///< Canvas pixels to a CSS pixel.
};

}  // namespace mw
