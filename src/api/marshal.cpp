#include "api/marshal.h"

#include <emscripten/heap.h>

namespace mw::api {

Result<> checkPointer(const void* pointer, std::uint64_t bytes, std::size_t alignment, std::string_view name) {
  const auto address = reinterpret_cast<std::uintptr_t>(pointer);
  if (address != 0 && address % alignment == 0 && address + bytes <= emscripten_get_heap_size()) return {};
  return invalid(Text() << name << " must point into the module's memory, at an aligned address");
}

std::unexpected<Error> unknownValue(std::string_view name) {
  return invalid(Text() << name << " is not one of its enum's values");
}

}  // namespace mw::api
