#include "gl/overlay_drawer.h"

#include "gl/strip.h"
#include "shaders.h"

namespace mw::gl {
namespace {

/// In CSS pixels, for each style.
constexpr std::array kRadii{0.0, 4.5, 8.0};
constexpr double kHaloPixels = 5;

/// Holds all that is within `reach` of a segment.
Quad quadAround(const Vec2& from, const Vec2& to, double reach) {
  const Vec2 along = reach * (from == to ? Vec2(1, 0) : glm::normalize(to - from));
  const Vec2 across(-along.y, along.x);
  return {from - along - across, to + along - across, to + along + across, from - along + across};
}

}  // namespace

OverlayDrawer::OverlayDrawer()
    : mark_(shaders::kStripVert, shaders::kMarkFrag), loupe_(shaders::kStripVert, shaders::kLoupeFrag) {}

Result<> OverlayDrawer::draw(const Overlay& overlay, const Vec2& canvasSize) {
  if (overlay.marks.empty()) return {};
  MW_TRY(mark_.prepare());
  MW_TRY(loupe_.prepare());
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const auto flipped = [&](const Vec2& point) { return Vec2(point.x, canvasSize.y - point.y); };

  const Program& program = mark_.use();
  for (const auto& [style, from, to, selected] : overlay.marks) {
    const double radius = kRadii[std::to_underlying(style)];
    program.set("ends", Vec4(flipped(from), flipped(to)));
    program.set("style", Vec3(radius, overlay.pixelRatio, selected ? 1 : 0));
    drawQuad(program, quadAround(flipped(from), flipped(to), (radius + kHaloPixels) * overlay.pixelRatio), canvasSize);
  }
  if (const auto& loupe = overlay.loupe) {
    const Vec2 centre = flipped(glm::round(loupe->centre));
    const Program& lens = loupe_.use();
    lens.set("loupe", Vec4(centre, loupe->radius, overlay.pixelRatio));
    drawQuad(lens, quadAround(centre, centre, loupe->radius + kHaloPixels * overlay.pixelRatio), canvasSize);
  }
  return {};
}

}  // namespace mw::gl
