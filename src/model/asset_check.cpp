#include "model/asset_check.h"

namespace mw {

AssetCheck::AssetCheck(Asset& checked, std::string_view kind, std::size_t index)
    : asset(checked), kind_(kind), index_(index) {}

Result<> AssetCheck::that(bool holds, std::string_view complaint) const {
  if (holds) return {};
  return fail(ErrorCode::DamagedFile, Text() << kind_ << " " << index_ << " " << complaint);
}

Result<> AssetCheck::index(std::string_view kind, std::int64_t index, std::size_t count) const {
  if (index >= 0 && std::cmp_less(index, count)) return {};
  return that(false, Text() << "has an index out of range: it uses " << kind << " " << index << " of " << count);
}

Result<> AssetCheck::accessor(std::string_view role, int accessorIndex, int width, std::uint32_t count,
                              bool mustBeFinite, bool narrower) const {
  MW_TRY(index("accessor", accessorIndex, asset.accessors.size()));
  Accessor& found = asset.accessors[accessorIndex];
  const char* fault = nullptr;
  if (!found.decode() && mustBeFinite) fault = " that are not finite";
  if (found.count < count) fault = " that are too few";
  if (found.width > width || found.width < (narrower ? width - 1 : width)) fault = " of the wrong type";
  return fault ? that(false, Text() << "has " << role << fault) : Result<>();
}

}  // namespace mw
