#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <ranges>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace mw {

/// Never 0, and never issued twice by one module, so a stale handle or one of the wrong kind finds nothing.
using Handle = std::uint32_t;

Result<Handle> issueHandle();
[[gnu::cold]] std::unexpected<Error> staleHandle(std::string_view name);

/// Owns objects under checked handles, at stable addresses, in the order in which they were added.
template <class T>
class Registry {
 public:
  struct Entry {
    Handle handle;
    std::unique_ptr<T> object;
  };

  /// `name` is what error messages call such an object.
  explicit constexpr Registry(std::string_view name) : name_(name) {}

  template <class... Arguments>
  Result<Handle> add(Arguments&&... arguments) {
    auto handle = issueHandle();
    if (handle) entries_.emplace_back(*handle, std::make_unique<T>(std::forward<Arguments>(arguments)...));
    return handle;
  }

  [[nodiscard]] Result<T*> find(Handle handle) const {
    const auto entry = entryOf(handle);
    if (entry == entries_.end()) return staleHandle(name_);
    return entry->object.get();
  }

  Result<> remove(Handle handle) {
    const auto entry = entryOf(handle);
    if (entry == entries_.end()) return staleHandle(name_);
    entries_[entry - entries_.begin()].object = nullptr;
    // Sweeping only when half are gone keeps removal at constant cost on average.
    if (2 * ++removed_ > entries_.size()) {
      std::erase_if(entries_, [](const Entry& each) { return !each.object; });
      removed_ = 0;
    }
    return {};
  }

  [[nodiscard]] std::size_t size() const { return entries_.size() - removed_; }

  [[nodiscard]] auto entries() const {
    return entries_ | std::views::filter([](const Entry& entry) { return entry.object != nullptr; });
  }

  [[nodiscard]] auto objects() const {
    return entries() | std::views::transform([](const Entry& entry) -> T& { return *entry.object; });
  }

 private:
  [[nodiscard]] auto entryOf(Handle handle) const {
    const auto entry = std::ranges::lower_bound(entries_, handle, {}, &Entry::handle);
    return entry != entries_.end() && entry->handle == handle && entry->object ? entry : entries_.end();
  }

  std::string_view name_;
  std::vector<Entry> entries_;  // by ascending handle
  std::size_t removed_ = 0;
};

}  // namespace mw
