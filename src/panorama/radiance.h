#pragma once

#include <cstdint>
#include <cstdlib>
#include <glm/glm.hpp>
#include <memory>
#include <span>

#include "base/result.h"

namespace mw {

/// A panorama by longitude and latitude, in linear light. Its top is +Y, and its middle is +X, with +Z to the right.
struct Radiance {
  static constexpr int kMaxPixels = 1 << 26;

  /// A Radiance .hdr file, through stb_image.
  static Result<Radiance> decode(std::span<const std::uint8_t> file);

  /// Filtered. `turns` are the longitude in whole turns from the left, and the latitude in half turns from the top.
  [[nodiscard]] glm::vec3 at(glm::vec2 turns) const;

  glm::ivec2 size;
  std::unique_ptr<glm::vec3, decltype([](void* memory) { std::free(memory); })> pixels;
};

}  // namespace mw
