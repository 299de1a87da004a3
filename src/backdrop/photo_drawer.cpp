#include "backdrop/photo_drawer.h"

#include "gl/context.h"
#include "math/color.h"
#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = gl::features("GRID");
constexpr unsigned kGrid = 1;

/// 1, 2 or 5 times a power of ten, so that cells can be counted for a length.
double cellFor(const Vec2& rectangle) {
  const double most = std::max(rectangle.x, rectangle.y) / 4;
  double decade = 1;
  while (decade > most) decade /= 10;
  while (10 * decade <= most) decade *= 10;
  if (5 * decade <= most) return 5 * decade;
  return 2 * decade <= most ? 2 * decade : decade;
}

/// A picture that has the photo's proportions but for rounding leaves no sliver beside it.
bool fills(const Vec2& photoSize, const PhotoDrawer::Window& window) {
  const Vec2 gap = glm::abs(Vec2(window.pictureSize) - window.pictureFromPhoto.scale * photoSize) / photoSize;
  return std::max(gap.x * photoSize.y, gap.y * photoSize.x) < 1;
}

void setPlane(const gl::Program& program, const PhotoView& view, const Staging& staging, double pixelRatio) {
  // The lines start from the rectangle's first corner.
  const Vec2 rectangle = view.found().size;
  const double cell = cellFor(rectangle);
  const Mat3 cellsFromPlane = Mat3(Mat2(1 / cell)) * translation2d(0.5 * rectangle);
  program.set("cellsFromPhoto", cellsFromPlane * view.planeFromPhoto() * view.distance());
  program.set("style", Vec3(staging.desc().grid ? 0.6 : 0, pixelRatio, 0));
  program.set("middle", 0.5 * rectangle / cell);

  const auto subject = staging.subject();
  const Vec2 centre(cellsFromPlane * Vec3(staging.desc().stance.position, 1));
  program.set("ring", Vec3(centre, subject ? subject->ringRadius() / cell : 0));
  if (!subject) return;
  const Vec2 foot = subject->foot().value_or(Vec2(0));
  program.set("ends", Vec4(foot, subject->knob().value_or(foot)));
}

void drawTriangleUnder() {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

PhotoDrawer::PhotoDrawer() : programs_(shaders::kViewportVert, shaders::kBackdropFrag, kFeatures) {}

Result<const gl::Program*> PhotoDrawer::use(unsigned variant, const Photo& photo, const Window& window) {
  MW_TRY(programs_.prepare(variant));
  gl::resetState();
  glViewport(0, 0, window.part.size.x, window.part.size.y);
  photo.texture->bindClamped();
  const gl::Program& program = programs_.use(variant);
  const Fit& fit = window.pictureFromPhoto;
  const Vec2 origin = fit.undo(Vec2(window.part.origin.x, window.pictureSize.y - window.part.origin.y));
  program.set("photoFromFragment", Vec3(origin, 1 / fit.scale));
  const double margin = fills(photo.size, window) ? 1e9 : 0;
  program.set("photoSize", Vec3(photo.size, photo.texture->hasPicture() ? margin : -1e9));
  program.set("background", Vec4(canvasFromLinear(photo.background)));
  return &program;
}

Result<> PhotoDrawer::drawUnder(const Photo& photo, const Window& window) {
  MW_TRY(use(0, photo, window));
  drawTriangleUnder();
  return {};
}

Result<> PhotoDrawer::drawEditing(const Photo& photo, const Window& window, const Staging& staging,
                                  const Overlay& overlay) {
  // It shows the bare photo, since the subject would hide the corner that is sought.
  if (const auto& loupe = overlay.loupe) {
    const glm::ivec2 size = loupe->viewSize();
    if (!loupe_ || loupe_->size != size) loupe_.emplace(size);
    glBindFramebuffer(GL_FRAMEBUFFER, loupe_->framebuffer.id());
    MW_TRY(use(0, photo, {size, {{0, 0}, size}, window.pictureFromPhoto.then(loupe->viewFromCanvas())}));
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }
  const auto& view = staging.view();
  const auto program = use(view ? kGrid : 0, photo, window);
  MW_TRY(program);
  if (view) setPlane(**program, *view, staging, overlay.pixelRatio);
  drawTriangleUnder();
  if (loupe_) glBindTexture(GL_TEXTURE_2D, loupe_->texture.id());
  return overlay_.draw(overlay, window.pictureSize);
}

}  // namespace mw
