#pragma once

#include <memory>
#include <optional>

#include "math/placement.h"
#include "scene/add_ons.h"
#include "scene/coating.h"
#include "scene/mirror_outline.h"

namespace mw {

/// How a mirror reflects. Mirrors in one plane share a pass if they agree in this.
struct MirrorFinish {
  static constexpr int kMaxResolution = 4;

  Vec3 tint{1};
  std::optional<double> resolution;  ///< Texels to a canvas pixel. With none, a perfect mirror is drawn directly.
  double clipBias = 0;               ///< How far behind the mirror things are cut off, in world units.

  Coating coating;

  [[nodiscard]] std::optional<double> textureResolution() const {
    return coating.matters() ? resolution.value_or(1) : resolution;
  }
  bool operator==(const MirrorFinish&) const = default;
};

struct MirrorDesc {
  Placement placement;
  MirrorFinish finish;
};

struct Mirror {
  static Result<Mirror> create(const MirrorDesc& desc, std::shared_ptr<const MirrorOutline> outline);

  [[nodiscard]] Vec3 worldPoint(const Vec2& local) const { return worldFromOutline * Vec3(local, 1); }

  Bounds bounds;               ///< In the world.
  std::optional<Plane> plane;  ///< None while it is scaled to nothing.
  Mat3 worldFromOutline;
  std::shared_ptr<const MirrorOutline> outline;
  MirrorDesc desc;
  std::array<Texture*, 2> textures{};  ///< The coating's two.
  Mesh* madeFrom = nullptr;            ///< A prop's mesh, which it stands in for while it is opaque.
};

}  // namespace mw
