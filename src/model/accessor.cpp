#include "model/accessor.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/check.h"

namespace mw {
namespace {

template <class From, class To>
void widenAs(const Accessor& accessor, std::vector<To>& values) {
  const bool scaled = std::is_integral_v<From> && std::is_floating_point_v<To> && accessor.normalized;
  values.resize(accessor.bytes.size() / sizeof(From));
  const std::byte* next = accessor.bytes.data();
  for (To& value : values) {
    From stored;
    std::memcpy(&stored, next, sizeof stored);
    next += sizeof stored;
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is a number.
    value = static_cast<To>(stored);
    if (scaled) value = std::max(value / static_cast<To>(std::numeric_limits<From>::max()), static_cast<To>(-1));
  }
}

}  // namespace

bool Accessor::decode() {
  if (!values.empty()) return finite;
  switch (component) {
    case Component::Int8: widenAs<std::int8_t>(*this, values); break;
    case Component::Uint8: widenAs<std::uint8_t>(*this, values); break;
    case Component::Int16: widenAs<std::int16_t>(*this, values); break;
    case Component::Uint16: widenAs<std::uint16_t>(*this, values); break;
    case Component::Uint32: widenAs<std::uint32_t>(*this, values); break;
    case Component::Float: widenAs<float>(*this, values); break;
  }
  for (float& value : values) {
    if (std::abs(value) <= static_cast<float>(kLargestNumber)) continue;
    value = 0;
    finite = false;
  }
  return finite;
}

std::vector<std::uint32_t> Accessor::asIndices() const {
  std::vector<std::uint32_t> indices;
  if (sizeOf(component) == 1) widenAs<std::uint8_t>(*this, indices);
  if (sizeOf(component) == 2) widenAs<std::uint16_t>(*this, indices);
  if (sizeOf(component) == 4) widenAs<std::uint32_t>(*this, indices);
  return indices;
}

}  // namespace mw
