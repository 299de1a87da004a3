#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "base/list.h"
#include "base/result.h"

namespace mw {

/// Never 0, and never issued twice by one module, so a stale handle or one of the wrong kind finds nothing.
using Handle = std::uint32_t;

Result<Handle> issueHandle();
[[gnu::cold]] std::unexpected<Error> staleHandle(std::string_view name);

/// All of a `Registry` that does not depend on its type, so that the download holds it once.
class HandleTable {
 public:
  HandleTable(const HandleTable&) = delete;
  HandleTable& operator=(const HandleTable&) = delete;

  Result<> remove(Handle handle);
  [[nodiscard]] std::size_t size() const { return slots_.size() - removed_; }

 protected:
  struct Slot {
    Handle handle;
    void* object;  ///< Null once it is removed.
  };

  constexpr HandleTable(const char* name, void (*destroy)(void*)) : name_(name), destroy_(destroy) {}
  ~HandleTable();

  /// Takes the object over, also if it fails.
  Result<Handle> adopt(void* object);
  [[nodiscard]] Result<void*> objectOf(Handle handle) const;
  /// The first slot from this one on that holds an object, or null.
  [[nodiscard]] const Slot* firstFrom(const Slot* slot) const;
  [[nodiscard]] const Slot* first() const { return firstFrom(slots_.begin()); }

 private:
  [[nodiscard]] Result<std::size_t> indexOf(Handle handle) const;

  const char* name_;
  void (*destroy_)(void*);
  List<Slot> slots_;  // by ascending handle
  std::size_t removed_ = 0;
};

/// Owns objects under checked handles, at stable addresses, in the order in which they were added.
template <class T>
class Registry : public HandleTable {
 public:
  /// `name` is what error messages call such an object.
  explicit constexpr Registry(const char* name)
      : HandleTable(name, [](void* object) { delete static_cast<T*>(object); }) {}

  template <class... Arguments>
  Result<Handle> add(Arguments&&... arguments) {
    return adopt(new T(std::forward<Arguments>(arguments)...));
  }

  [[nodiscard]] Result<T*> find(Handle handle) const {
    return objectOf(handle).transform([](void* object) { return static_cast<T*>(object); });
  }

  /// Pairs of a handle and a pointer.
  [[nodiscard]] auto entries() const { return Cursor<true>{this, first()}; }
  [[nodiscard]] auto objects() const { return Cursor<false>{this, first()}; }

 private:
  /// A range that is its own iterator.
  template <bool WithHandles>
  struct Cursor {
    using difference_type = std::ptrdiff_t;
    using value_type = std::conditional_t<WithHandles, std::pair<Handle, T*>, T>;

    [[nodiscard]] Cursor begin() const { return *this; }
    [[nodiscard]] Cursor end() const { return {registry, nullptr}; }
    bool operator==(const Cursor& other) const { return slot == other.slot; }
    Cursor& operator++() {
      slot = registry->firstFrom(slot + 1);
      return *this;
    }
    Cursor operator++(int) { return std::exchange(*this, ++Cursor(*this)); }
    std::conditional_t<WithHandles, value_type, T&> operator*() const {
      if constexpr (WithHandles) {
        return {slot->handle, static_cast<T*>(slot->object)};
      } else {
        return *static_cast<T*>(slot->object);
      }
    }

    const Registry* registry = nullptr;
    const Slot* slot = nullptr;
  };
};

}  // namespace mw
