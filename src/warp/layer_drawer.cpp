#include "warp/layer_drawer.h"

#include "gl/strip.h"
#include "shaders.h"
#include "warp/layer_uniforms.h"

namespace mw {
namespace {

constexpr auto kFeatures =
    gl::features("BILINEAR", "RIM", "BENT", "SOURCE_MAP", "MASK", "SOFT_EDGES", "GRID", "UNSHRUNK");
enum Feature : std::uint8_t {
  kBilinear = 1,
  kRim = 2,
  kBent = 4,
  kSourceMap = 8,
  kMask = 16,
  kSoftEdges = 32,
  kGrid = 64,
  kUnshrunk = 128
};

struct BlendPass {
  GLenum source;
  GLenum target;
  GLenum sourceAlpha = source;
  GLenum targetAlpha = target;
};

/// As CSS blends premultiplied colours. Multiply takes two: over what is there, and over what is still transparent.
std::span<const BlendPass> passesOf(Blend blend) {
  static constexpr std::array<BlendPass, 5> kPasses{{{GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                                     {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
                                                     {GL_ONE_MINUS_DST_ALPHA, GL_ONE},
                                                     {GL_ONE, GL_ONE_MINUS_SRC_COLOR},
                                                     {GL_ONE, GL_ONE}}};
  const std::size_t index = std::to_underlying(blend);
  return std::span(kPasses).subspan(blend > Blend::Multiply ? index + 1 : index, blend == Blend::Multiply ? 2 : 1);
}

/// A layer pays only for what it uses.
unsigned variantOf(const LayerDesc& desc, const QuadMap& onFrame, const PictureTexture& picture, bool grid) {
  unsigned variant = desc.sheet.mesh ? kBent : 0;
  if (!desc.sheet.mesh && onFrame.mode() == WarpMode::Bilinear) variant |= kBilinear;
  if (desc.sheet.mask.size() >= 3) variant |= kMask;
  if (desc.softEdges != Vec4(0)) variant |= kSoftEdges;
  if (grid) return variant | kGrid;
  return desc.sourceCorners || desc.fit == PictureFit::Cover || picture.tiles.size() > 1 ? variant | kSourceMap
                                                                                         : variant;
}

/// Blending reads the target, which is needless where that is empty or will be hidden. A mesh may fold over itself.
bool needsBlending(const LayerDesc& desc, const PictureTexture& picture, unsigned variant, bool overNothing) {
  if (desc.blend != Blend::Normal || desc.sheet.mesh || picture.tiles.size() > 1) return true;
  const bool hides = picture.opaque && desc.opacity == 1 && (variant & ~(kBilinear | kUnshrunk)) == 0;
  return !overNothing && !hides;
}

QuadMap moved(const QuadMap& map, auto move) {
  Quad corners = map.corners();
  for (Vec2& corner : corners) corner = move(corner);
  return {corners, map.mode()};
}

/// The pixels that a part of the picture can show in: all of the frame, unless the map keeps straight lines straight.
PixelRect scissorFor(const PixelRect& part, const QuadToQuad& frameFromPicture, glm::ivec2 frameSize) {
  Rect bounds;
  for (const Vec2& corner : quadOf({part.origin, part.origin + part.size})) {
    const auto pixel = frameFromPicture(corner);
    if (!pixel || !frameFromPicture.homography) return {{0, 0}, frameSize};
    bounds.include(*pixel);
  }
  const Vec2 low = glm::clamp(bounds.low - 2.0, Vec2(0), Vec2(frameSize));
  const Vec2 high = glm::clamp(bounds.high + 2.0, Vec2(0), Vec2(frameSize));
  return {low, glm::ivec2(high) - glm::ivec2(low)};
}

}  // namespace

LayerDrawer::LayerDrawer(const gl::Context& context)
    : textureMaker_(gl::Capabilities::query().maxTextureSize),
      canFilterAnisotropically_(context.enableExtension("EXT_texture_filter_anisotropic")),
      flatPrograms_(shaders::kStripVert, shaders::kLayerFrag, kFeatures),
      bentPrograms_(shaders::kBentVert, shaders::kLayerFrag, kFeatures) {}

Result<> LayerDrawer::draw(const Layer& layer, PictureTexture& picture, const WarpSettings& settings,
                           const Frame& frame, bool overNothing) {
  const LayerDesc& desc = layer.desc;
  const LayerMap map(layer, settings.stage);
  const QuadMap onFrame = moved(map.shown(), [&](const Vec2& point) { return frame.pixelOf(point); });
  if (onFrame.shape() == QuadShape::Degenerate || desc.opacity == 0) return {};

  const bool grid = settings.grid && !desc.backdrop;
  const QuadMap inPicture =
      moved(map.source(), [&](const Vec2& pixel) { return pixel * Vec2(picture.size) / layer.pictureSize; });
  Sampling sampling = desc.sheet.mesh
                          ? (bent_ ? *bent_ : bent_.emplace()).update(map, *desc.sheet.mesh, inPicture, frame)
                          : chooseSampling(onFrame, inPicture);
  if (grid) sampling = {};
  const unsigned variant = variantOf(desc, onFrame, picture, grid);
  const Job job{&desc, &frame, &picture, onFrame, inPicture, variant, sampling, overNothing};

  for (PictureTile& tile : std::span(picture.tiles).first(grid ? 1 : picture.tiles.size())) {
    const bool anywhere = grid || desc.sheet.mesh;
    const PixelRect scissor =
        anywhere ? PixelRect{{0, 0}, frame.size} : scissorFor(tile.owned, {inPicture, onFrame}, frame.size);
    if (scissor.size.x == 0 || scissor.size.y == 0) continue;
    if (tile.levels < sampling.levels) {
      gl::resetState();
      MW_TRY(textureMaker_.addMipmaps(tile, sampling.levels));
      frame.bind();
    }

    glEnable(GL_SCISSOR_TEST);
    glScissor(scissor.origin.x, scissor.origin.y, scissor.size.x, scissor.size.y);
    for (const BlendPass& pass : passesOf(desc.blend)) {
      glBlendFuncSeparate(pass.source, pass.target, pass.sourceAlpha, pass.targetAlpha);
      MW_TRY(drawTile(job, tile));
    }
  }
  glDisable(GL_SCISSOR_TEST);
  return {};
}

Result<const gl::Program*> LayerDrawer::use(const Job& job, const PictureTile& tile, unsigned feature) {
  const unsigned variant = job.variant | feature | (job.sampling.mipmapped() ? 0 : kUnshrunk);
  gl::ProgramFamily& family = job.desc->sheet.mesh ? bentPrograms_ : flatPrograms_;
  MW_TRY(family.prepare(variant));
  const gl::Program& program = family.use(variant);
  (needsBlending(*job.desc, *job.picture, variant, job.overNothing) ? glEnable : glDisable)(GL_BLEND);
  Sampling sampling = job.sampling;
  // These take their own taps.
  if (feature == kRim || job.desc->sheet.mesh) program.set("mostTaps", std::exchange(sampling.anisotropy, 1));
  tile.bind(sampling, canFilterAnisotropically_);
  setQuadMap(program, job.onFrame);
  if ((job.variant & kSourceMap) != 0) setSourceMap(program, job.inPicture, *job.picture, tile);
  setLook(program, *job.desc, *job.frame);
  return &program;
}

Result<> LayerDrawer::drawTile(const Job& job, const PictureTile& tile) {
  if (job.desc->sheet.mesh && bent_) return use(job, tile, 0).transform([&](const gl::Program*) { bent_->draw(); });

  const Vec2 size = job.frame->size;
  const auto [outer, inner] = coverOf(job.onFrame, size);
  auto rim = use(job, tile, kRim);
  MW_TRY(rim);
  (*rim)->set("edges", edgesOf(job.onFrame, size));
  if (!inner) {
    gl::drawQuad(**rim, outer, size);
    return {};
  }
  std::array<Vec2, 10> ring{};
  for (std::size_t i = 0; i < ring.size(); ++i) ring[i] = (i % 2 == 0 ? outer : *inner)[i / 2 % 4];
  gl::drawStrip(**rim, ring, size);

  auto interior = use(job, tile, 0);
  MW_TRY(interior);
  gl::drawQuad(**interior, *inner, size);
  return {};
}

}  // namespace mw
