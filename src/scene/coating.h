#pragma once

#include <cstdint>
#include <optional>

#include "base/registry.h"
#include "math/types.h"

namespace mw {

enum class FinishPreset : std::uint8_t { Mirror, Polished, Invisible, Water };

/// All that makes a mirror less than perfect. `mw_coating` in mirrorwarp.h documents the fields.
struct Coating {
  static Coating of(FinishPreset preset);

  [[nodiscard]] bool hasRipples() const { return water && rippleHeight != 0; }
  [[nodiscard]] bool bends() const { return normalMap != 0 || hasRipples(); }
  [[nodiscard]] bool isTranslucent() const { return opacity < 1 || rimFade > 0; }
  /// Whether its look depends on how far things are from it.
  [[nodiscard]] bool measures() const { return roughness > 0 || fade || bends(); }
  /// If not, it is a perfect mirror, whatever lies under it.
  [[nodiscard]] bool matters() const {
    return reflectivity < 1 || shadow > 0 || water || measures() || isTranslucent();
  }

  /// The standard deviation of the reflected lobe, in radians. GGX has its half height at 1.29 alpha.
  [[nodiscard]] double coneAngle() const { return 1.1 * roughness * roughness; }

  bool operator==(const Coating&) const = default;

  double roughness = 0;
  double reflectivity = 1;
  bool fresnel = true;
  Vec3 color{0.12};
  double opacity = 1;
  Handle texture = 0;
  Handle normalMap = 0;
  double normalScale = 1;
  std::optional<double> textureSize;
  double shadow = 0;
  std::optional<double> shadowHeight;
  bool fade = false;
  std::optional<double> fadeHeight;
  double rimFade = 0;
  bool water = false;
  std::optional<double> clarity;
  std::optional<double> rippleLength;
  std::optional<double> rippleHeight;
  double rippleSpeed = 1;
};

Result<> validate(const Coating& coating);

}  // namespace mw
