#pragma once

#include <optional>

#include "base/result.h"
#include "math/types.h"

namespace mw {

struct ExportDesc {
  std::optional<int> width;
  std::optional<int> height;
};

/// With one side given, the other keeps the proportions of `natural`. With none, that is the size.
Result<glm::ivec2> exportSize(const ExportDesc& desc, const Vec2& natural);

}  // namespace mw
