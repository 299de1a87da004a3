#pragma once

#include "model/asset.h"

namespace mw {

/// Checks one thing in an asset, and names it in the errors.
class AssetCheck {
 public:
  AssetCheck(Asset& checked, std::string_view kind, std::size_t index);

  [[nodiscard]] Result<> that(bool holds, std::string_view complaint) const;
  [[nodiscard]] Result<> index(std::string_view kind, std::int64_t index, std::size_t count) const;
  /// Decodes an accessor. It must have this width, or be `narrower` by one, and at least `count` elements.
  [[nodiscard]] Result<> accessor(std::string_view role, int index, int width, std::uint32_t count, bool mustBeFinite,
                                  bool narrower = false) const;

  Asset& asset;

 private:
  std::string_view kind_;
  std::size_t index_;
};

/// Checks a primitive, and works out its indices and bounds.
Result<> completePrimitive(const AssetCheck& check, Primitive& primitive);

}  // namespace mw
