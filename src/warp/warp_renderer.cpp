#include "warp/warp_renderer.h"

#include <array>

#include "math/color.h"
#include "math/fit.h"
#include "math/polygon.h"
#include "shaders.h"

namespace mw {
namespace {

constexpr std::array kFeatures{"BILINEAR", "RIM"};
enum Feature : std::uint8_t { kBilinear = 1, kRim = 2 };

constexpr double kHandleReachPixels = 13;

void beginCanvas(glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size.x, size.y);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/// Draws a triangle strip through these pixels. Up to ten of them travel as uniforms, so no buffer is needed.
void drawStrip(gl::Program& program, std::span<const Vec2> pixels, const Vec2& targetSize) {
  std::array<glm::vec4, 10> corners{};
  for (std::size_t i = 0; i < pixels.size(); ++i) corners[i] = {2.0 * pixels[i] / targetSize - 1.0, 0, 1};
  program.set("strip", corners);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(pixels.size()));
}

void drawQuad(gl::Program& program, const Quad& quad, const Vec2& targetSize) {
  drawStrip(program, std::array{quad[0], quad[1], quad[3], quad[2]}, targetSize);
}

void setMap(gl::Program& program, const QuadMap& map) {
  const Vec2 origin = map.corners()[0];
  const Mat3 offsetFromPixel(1, 0, 0, 0, 1, 0, -origin.x, -origin.y, 1);
  if (map.mode() == WarpMode::Perspective) {
    program.set("squareFromPixel", glm::mat3(glm::inverse(map.offsetFromSquare()) * offsetFromPixel));
    return;
  }
  // In units of the quad's size, so that fourth powers stay within a float's range.
  const double unit = glm::length(boundsOf(map.corners()).size());
  const auto terms = map.bilinearTerms() / unit;
  program.set("offsetFromPixel", glm::vec3(-origin / unit, 1 / unit));
  program.set("sides", glm::vec4(terms[0], terms[1]));
  program.set("twist", glm::vec2(terms[2]));
  program.set("orientationLine", glm::vec3(map.orientationLine() * offsetFromPixel));
}

}  // namespace

WarpRenderer::WarpRenderer(const gl::Context& context)
    : textureMaker_(gl::Capabilities::query().maxTextureSize),
      canFilterAnisotropically_(context.enableExtension("EXT_texture_filter_anisotropic")),
      layerPrograms_(shaders::kStripVert, shaders::kLayerFrag, kFeatures),
      handleProgram_(shaders::kStripVert, shaders::kHandleFrag) {}

Result<> WarpRenderer::setPicture(Handle layer, const gl::Picture& picture) {
  auto texture = textureMaker_.make(picture);
  MW_TRY(texture);
  pictures_.insert_or_assign(layer, std::move(*texture));
  return {};
}

Result<> WarpRenderer::render(const Warp& warp, glm::ivec2 canvasSize, std::span<const HandleMark> handles) {
  const Fit fit = Fit::contain(warp.settings().stage, canvasSize);
  const auto pixelOf = [&](const Vec2& point) { return Vec2(0, canvasSize.y) + Vec2(1, -1) * fit.apply(point); };

  gl::resetState();
  beginCanvas(canvasSize);
  const glm::vec4 background = canvasFromLinear(warp.settings().background);
  glClearColor(background.r, background.g, background.b, background.a);
  glClear(GL_COLOR_BUFFER_BIT);

  for (const auto& [handle, layer] : warp.layers().entries()) {
    Quad corners{};
    std::ranges::transform(layer->corners, corners.begin(), pixelOf);
    const QuadMap map(corners, layer->mode);
    const auto picture = pictures_.find(handle);
    if (map.shape() != QuadShape::Degenerate && picture != pictures_.end())
      MW_TRY(drawLayer(map, picture->second, canvasSize));
  }

  if (!handles.empty()) MW_TRY(handleProgram_.prepare());
  for (const HandleMark& handle : handles) {
    const Vec2 centre = pixelOf(handle.point);
    const double pixelRatio = warp.settings().pixelRatio;
    gl::Program& program = handleProgram_.use();
    program.set("handle", glm::vec4(centre, pixelRatio, handle.selected ? 1 : 0));
    drawQuad(program, quadOf({centre - kHandleReachPixels * pixelRatio, centre + kHandleReachPixels * pixelRatio}),
             canvasSize);
  }
  return {};
}

Result<> WarpRenderer::drawLayer(const QuadMap& map, PictureTexture& picture, glm::ivec2 canvasSize) {
  const Sampling sampling = chooseSampling(map, picture.size);
  if (sampling.mipmapped && !picture.hasMipmaps) {
    glDisable(GL_BLEND);
    MW_TRY(textureMaker_.addMipmaps(picture));
    beginCanvas(canvasSize);
  }
  picture.bind(sampling, canFilterAnisotropically_);

  const unsigned mode = map.mode() == WarpMode::Bilinear ? kBilinear : 0;
  MW_TRY(layerPrograms_.prepare(mode));
  MW_TRY(layerPrograms_.prepare(mode | kRim));
  const auto [outer, inner] = coverOf(map, canvasSize);
  gl::Program& rim = layerPrograms_.use(mode | kRim);
  setMap(rim, map);
  rim.set("edges", edgesOf(map, canvasSize));
  if (!inner) {
    drawQuad(rim, outer, canvasSize);
    return {};
  }
  std::array<Vec2, 10> ring{};
  for (std::size_t i = 0; i < ring.size(); ++i) ring[i] = (i % 2 == 0 ? outer : *inner)[i / 2 % 4];
  drawStrip(rim, ring, canvasSize);

  gl::Program& interior = layerPrograms_.use(mode);
  setMap(interior, map);
  drawQuad(interior, *inner, canvasSize);
  return {};
}

}  // namespace mw
