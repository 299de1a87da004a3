#pragma once

#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>

#include "api/mirrorwarp.h"
#include "base/registry.h"

// Between the C structs of mirrorwarp.h and the core's own types. A `pairFields` overload lists a struct's fields
// once, and serves both directions.
namespace mw::api {

/// Keeps the message for `mw_error_message`.
mw_result report(const Result<>& result);

/// Fails unless `bytes` bytes at `pointer` lie inside the module's memory, and are aligned.
Result<> checkPointer(const void* pointer, std::uint64_t bytes, std::size_t alignment, std::string_view name);

[[gnu::cold]] std::unexpected<Error> unknownValue(std::string_view name);

template <class T>
Result<std::span<T>> arrayAt(T* pointer, std::uint64_t count, std::string_view name) {
  if (count == 0) return {};
  MW_TRY(checkPointer(pointer, count * sizeof(T), alignof(T), name));
  return std::span(pointer, count);
}

template <class C, class Core>
concept SameDoubles = std::is_array_v<C> && sizeof(C) == sizeof(Core) && std::is_trivially_copyable_v<Core>;

class FromC {
 public:
  template <class C, class Core>
  void operator()(C& c, Core& core) {
    if constexpr (SameDoubles<C, Core>) {
      std::memcpy(static_cast<void*>(&core), c, sizeof c);
    } else if constexpr (std::is_class_v<C>) {
      pairFields(*this, c, core);
    } else {
      core = c;
    }
  }

  template <class C, class Core>
  void operator()(bool& has, C& c, std::optional<Core>& core) {
    if (has) (*this)(c, core.emplace());
    if (!has) core.reset();
  }

  template <class C, class Core>
  void choice(C& c, Core& core, C last, std::string_view name) {
    // Read as a number, since C allows any.
    const auto value = static_cast<std::uint32_t>(c);
    if (value > static_cast<std::uint32_t>(last)) result = unknownValue(name);
    core = std::bit_cast<Core>(static_cast<std::underlying_type_t<Core>>(value));
  }

  template <class T>
  void array(T* pointer, std::uint64_t count, std::span<T>& core, std::string_view name) {
    auto found = arrayAt(pointer, count, name);
    if (found) core = *found;
    if (!found) result = std::unexpected(found.error());
  }

  Result<> result;
};

class ToC {
 public:
  template <class C, class Core>
  void operator()(C& c, Core& core) {
    if constexpr (SameDoubles<C, Core>) {
      std::memcpy(c, &core, sizeof c);
    } else if constexpr (std::is_class_v<C>) {
      pairFields(*this, c, core);
    } else {
      c = core;
    }
  }

  template <class C, class Core>
  void operator()(bool& has, C& c, std::optional<Core>& core) {
    has = core.has_value();
    Core blank{};
    (*this)(c, core ? *core : blank);
  }

  template <class C, class Core>
  void choice(C& c, Core& core, C /*last*/, std::string_view /*name*/) {
    c = static_cast<C>(core);
  }
};

template <class Core, class C>
Result<Core> read(const C* pointer, std::string_view name) {
  MW_TRY(checkPointer(pointer, sizeof(C), alignof(C), name));
  C copy = *pointer;
  Core core{};
  FromC from;
  from(copy, core);
  MW_TRY(from.result);
  return core;
}

/// For a vector or a matrix.
template <class Doubles>
Result<Doubles> readDoubles(const double* pointer, std::string_view name) {
  MW_TRY(checkPointer(pointer, sizeof(Doubles), alignof(double), name));
  Doubles values{};
  std::memcpy(static_cast<void*>(&values), pointer, sizeof values);
  return values;
}

/// Runs `work` and writes its result. The pointer is checked first, so that a call that fails has changed nothing.
template <class C, class Work>
mw_result answer(C* pointer, Work work) {
  using Core = std::invoke_result_t<Work>::value_type;
  constexpr bool kDoubles = std::is_same_v<C, double>;
  return report([&]() -> Result<> {
    MW_TRY(checkPointer(pointer, kDoubles ? sizeof(Core) : sizeof(C), alignof(C), "the pointer for the result"));
    Result<Core> result = work();
    MW_TRY(result);
    if constexpr (kDoubles) {
      std::memcpy(pointer, &*result, sizeof(Core));
    } else if constexpr (std::is_same_v<C, Core>) {
      *pointer = *result;
    } else {
      ToC()(*pointer, *result);
    }
    return {};
  }());
}

template <class Core, class C>
mw_result answerDefaults(C* pointer) {
  return answer(pointer, [] { return Result<Core>(Core{}); });
}

/// Calls `work` with the values of all arguments, or returns the first error among them.
template <class Work, class... Values>
auto with(Work work, Result<Values>... arguments) -> decltype(work(*arguments...)) {
  Error* error = nullptr;
  ((error = error || arguments ? error : &arguments.error()), ...);
  if (error) return std::unexpected(*error);
  return work(*arguments...);
}

/// As `with`, for the object behind a handle.
template <class T, class Work, class... Values>
auto within(Registry<T>& registry, Handle handle, Work work, Result<Values>... arguments) {
  return with([&](T* object, Values&... values) { return work(*object, values...); }, registry.find(handle),
              std::move(arguments)...);
}

}  // namespace mw::api
