#pragma once

#include <cstdint>
#include <cstdlib>
#include <glm/glm.hpp>
#include <memory>
#include <span>

#include "base/result.h"

namespace mw {

/// A bilinear tap spans two pixels, so one is enough for a footprint up to this many pixels long.
inline constexpr double kPixelsPerTap = 1.25;

/// sRGB pixels with straight alpha, four bytes each, in rows from the top.
struct ImageView {
  [[nodiscard]] const std::uint32_t* row(int y) const { return pixels + static_cast<std::size_t>(y) * size.x; }

  glm::ivec2 size{0};
  const std::uint32_t* pixels = nullptr;
};

/// Owns such pixels.
class Image {
 public:
  static constexpr int kMaxSide = 65'535;
  static constexpr int kMaxPixels = 1 << 28;

  /// Whether a picture of this size is within the limits. `name` is what the error calls it.
  static Result<> checkSize(glm::ivec2 size, std::string_view name);

  /// The pixels are not cleared.
  static Result<Image> allocate(glm::ivec2 size);

  /// Takes over memory from malloc.
  Image(glm::ivec2 size, void* pixels) : size_(size), pixels_(static_cast<std::uint32_t*>(pixels)) {}

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] std::span<std::uint32_t> pixels() const {
    return {pixels_.get(), static_cast<std::size_t>(size_.x) * size_.y};
  }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  glm::ivec2 size_;
  std::unique_ptr<std::uint32_t, Free> pixels_;
};

}  // namespace mw
