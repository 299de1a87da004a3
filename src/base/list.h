#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace mw {

// NOLINTBEGIN(readability-identifier-naming): the names are those of std::vector.

/// The memory of a `List`.
class ListStorage {
 public:
  constexpr ListStorage() = default;
  ListStorage(ListStorage&& other) noexcept { *this = std::move(other); }
  /// Swaps.
  ListStorage& operator=(ListStorage&& other) noexcept;
  ListStorage(const ListStorage&) = delete;
  ListStorage& operator=(const ListStorage&) = delete;
  ~ListStorage();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  void pop_back() { --size_; }
  /// Keeps the memory.
  void clear() { size_ = 0; }

 protected:
  [[nodiscard]] void* bytes() const { return bytes_; }
  /// The items may be its own. With none, it only makes room.
  void append(const void* items, std::size_t count, std::size_t itemSize);

  std::size_t size_ = 0;  // NOLINT(misc-non-private-member-variables-in-classes)

 private:
  std::byte* bytes_ = nullptr;
  std::size_t capacityBytes_ = 0;
};

/// A growing array of plain values, for what each frame fills anew. All types share one copy of the code, where
/// std::vector would add its own to the download for each.
template <class T>
  requires std::is_trivially_copyable_v<T>
class List : public ListStorage {
 public:
  List() = default;
  explicit List(std::span<const T> items) { append_range(items); }
  List(const List& other) : ListStorage() { append_range(other); }
  List(List&&) noexcept = default;
  List& operator=(List other) noexcept {
    ListStorage::operator=(std::move(other));
    return *this;
  }
  ~List() = default;

  void push_back(const T& item) { append(static_cast<const void*>(&item), 1, sizeof(T)); }
  /// Items that it gains are not initialised.
  void resize(std::size_t count) {
    if (count > size()) append(nullptr, count - size(), sizeof(T));
    size_ = count;
  }
  void append_range(std::span<const T> items) {
    append(static_cast<const void*>(items.data()), items.size(), sizeof(T));
  }

  [[nodiscard]] T* data() { return static_cast<T*>(bytes()); }
  [[nodiscard]] const T* data() const { return static_cast<const T*>(bytes()); }
  [[nodiscard]] auto* begin(this auto& self) { return self.data(); }
  [[nodiscard]] auto* end(this auto& self) { return self.data() + self.size(); }
  [[nodiscard]] auto& operator[](this auto& self, std::size_t index) { return self.data()[index]; }
  [[nodiscard]] auto& front(this auto& self) { return self[0]; }
  [[nodiscard]] auto& back(this auto& self) { return self[self.size() - 1]; }
};

// NOLINTEND(readability-identifier-naming)

}  // namespace mw
