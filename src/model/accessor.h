#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace mw {

enum class Component : std::uint8_t { Int8, Uint8, Int16, Uint16, Uint32, Float };

constexpr std::size_t sizeOf(Component component) { return std::size_t{1} << (static_cast<unsigned>(component) / 2); }

/// An array of scalars, vectors or matrices.
struct Accessor {
  /// Fills `values`, unless that is done. Returns false if a number was not finite, or huge; it is then 0.
  bool decode();
  [[nodiscard]] std::vector<std::uint32_t> asIndices() const;

  [[nodiscard]] std::span<const float> at(std::size_t index) const {
    return std::span(values).subspan(index * width, width);
  }
  [[nodiscard]] std::span<const glm::vec3> vectors() const {
    return {reinterpret_cast<const glm::vec3*>(values.data()), count};
  }

  std::uint32_t count = 0;
  int width = 1;
  Component component = Component::Float;
  bool normalized = false;
  std::span<const std::byte> bytes;  ///< The caller's. They last only while the asset is being made.
  std::vector<float> values;
  bool finite = true;
};

}  // namespace mw
