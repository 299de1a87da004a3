#include "base/registry.h"

#include <algorithm>
#include <limits>

namespace mw {

Result<Handle> issueHandle() {
  static Handle last = 0;
  if (last == std::numeric_limits<Handle>::max()) return fail(ErrorCode::LimitExceeded, "all handles are used up");
  return ++last;
}

std::unexpected<Error> staleHandle(std::string_view name) {
  return fail(ErrorCode::Disposed, Text() << name << " was disposed or removed, or does not belong here");
}

HandleTable::~HandleTable() {
  for (Slot& slot : slots_) destroy_(std::exchange(slot.object, nullptr));
}

Result<Handle> HandleTable::adopt(void* object) {
  auto handle = issueHandle();
  if (handle) slots_.push_back({*handle, object});
  if (!handle) destroy_(object);
  return handle;
}

Result<std::size_t> HandleTable::indexOf(Handle handle) const {
  if (slots_.empty()) return staleHandle(name_);
  // Handles differ by at least one, so objects that were added in a row are found without a search.
  const std::size_t last = slots_.size() - 1;
  const Slot* highest = &slots_[std::min<std::size_t>(handle - slots_.front().handle, last)];
  const Slot* slot = highest->handle == handle
                         ? highest
                         : std::ranges::lower_bound(slots_.begin(), highest, handle, {}, &Slot::handle);
  if (slot->handle != handle || !slot->object) return staleHandle(name_);
  return slot - slots_.begin();
}

Result<void*> HandleTable::objectOf(Handle handle) const {
  return indexOf(handle).transform([&](std::size_t index) { return slots_[index].object; });
}

Result<> HandleTable::remove(Handle handle) {
  auto index = indexOf(handle);
  MW_TRY(index);
  destroy_(std::exchange(slots_[*index].object, nullptr));
  // Sweeping only when half are gone keeps removal at constant cost on average.
  if (2 * ++removed_ <= slots_.size()) return {};
  std::size_t kept = 0;
  for (const Slot& slot : slots_) {
    if (slot.object) slots_[kept++] = slot;
  }
  for (; removed_ > 0; --removed_) slots_.pop_back();
  return {};
}

const HandleTable::Slot* HandleTable::firstFrom(const Slot* slot) const {
  while (slot != slots_.end() && !slot->object) ++slot;
  return slot == slots_.end() ? nullptr : slot;
}

}  // namespace mw
