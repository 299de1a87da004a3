#pragma once

#include "image/image.h"
#include "math/page.h"

namespace mw {

enum class Paper : std::uint8_t { A3, A4, A5, Letter, Legal, IdCard };

/// `mw_page_desc` in mirrorwarp.h documents the fields.
struct PageDesc {
  Quad corners{};
  glm::ivec2 imageSize{0};
  std::optional<double> focalLength;
  std::optional<double> imageFocalLength;
  std::optional<int> width;
  std::optional<int> height;
  std::optional<Paper> paper;
  std::optional<double> dpi;
};

struct PagePlan {
  glm::ivec2 size;
  PageShape shape;
  PixelRect needed;  ///< The part of the photo that is read.
};

/// Checks the description, and decides the size of the straightened page.
Result<PagePlan> planPage(const PageDesc& desc);

/// Some rows of a picture that is being made.
struct Strip {
  glm::ivec2 wholeSize;
  int firstRow;
  std::span<std::uint32_t> pixels;
};

/// Cuts a convex quad out of a photo and straightens it. What lies outside the photo is transparent.
Result<> rectify(const ImageView& photo, const Quad& corners, const Strip& strip);

/// The counterpart: draws a picture on a quad, over what the strip holds, as the GPU draws a layer.
Result<> drawOnQuad(const ImageView& picture, const Quad& corners, WarpMode mode, const Strip& strip);

}  // namespace mw
