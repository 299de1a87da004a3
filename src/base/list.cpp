#include "base/list.h"

#include <algorithm>
#include <cstring>

namespace mw {

ListStorage& ListStorage::operator=(ListStorage&& other) noexcept {
  std::swap(bytes_, other.bytes_);
  std::swap(size_, other.size_);
  std::swap(capacityBytes_, other.capacityBytes_);
  return *this;
}

ListStorage::~ListStorage() { delete[] bytes_; }

void ListStorage::append(const void* items, std::size_t count, std::size_t itemSize) {
  if (count == 0) return;
  const std::size_t used = size_ * itemSize;
  const std::size_t added = count * itemSize;
  const std::byte* outgrown = nullptr;
  if (used + added > capacityBytes_) {
    const std::size_t capacity = std::max(2 * capacityBytes_, used + added);
    outgrown = std::exchange(bytes_, new std::byte[capacity]);
    capacityBytes_ = capacity;
    if (outgrown) std::memcpy(bytes_, outgrown, used);
  }
  if (items) std::memcpy(bytes_ + used, items, added);
  size_ += count;
  delete[] outgrown;
}

}  // namespace mw
