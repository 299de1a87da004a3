#pragma once

#include "math/fit.h"

namespace mw {

/// How the stage is zoomed and panned on a canvas.
struct StageView {
  static constexpr double kLeastZoom = 0.25;
  static constexpr double kMostZoom = 256;

  [[nodiscard]] Fit canvasFromStage(const Vec2& stage, const Vec2& canvas) const {
    const double scale = zoom * Fit::contain(stage, canvas).scale;
    return {scale, 0.5 * canvas - scale * centre * stage};
  }

  /// Zooms, and takes what was under `from` on the canvas to `to`, as far as that leaves the stage in sight.
  void move(const Vec2& stage, const Vec2& canvas, const Vec2& from, const Vec2& to, double factor) {
    const Vec2 held = canvasFromStage(stage, canvas).undo(from);
    zoom = std::clamp(zoom * factor, kLeastZoom, kMostZoom);
    centre += (held - canvasFromStage(stage, canvas).undo(to)) / stage;
    // The stage is centred at zoom 1, and from zoom 2 on any of its points can be.
    const double reach = 0.5 * std::clamp(zoom - 1, 0.0, 1.0);
    centre = glm::clamp(centre, 0.5 - reach, 0.5 + reach);
  }

  bool operator==(const StageView&) const = default;

  double zoom = 1;   ///< At 1 the stage just fits.
  Vec2 centre{0.5};  ///< What shows in the middle, in fractions of the stage.
};

}  // namespace mw
