#pragma once

#include <optional>
#include <span>

#include "base/list.h"
#include "math/types.h"

namespace mw {

/// Three corners for each triangle of a polygon, by ear clipping (Meisters, "Polygons Have Ears", 1975).
/// Either winding will do, as will repeated points, straight angles and a hole joined to the outline by a slit.
/// None if the outline crosses itself.
std::optional<List<Vec2>> triangulate(std::span<const Vec2> polygon);

}  // namespace mw
