#include "warp/bent_surface.h"

#include <cstddef>

namespace mw {
namespace {

constexpr int kLeastDivisions = 64;
constexpr int kDivisionsPerCell = 12;
/// Triangles reach this far past the outline, where the shader fades them out.
constexpr double kRimPixels = 2;
/// No rasteriser moves a vertex on this grid, so every tile of an export gets the same triangles.
constexpr double kSubpixels = 16;

}  // namespace

BentSurface::BentSurface() {
  glBindVertexArray(array_.id());
  buffer_.bind();
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  gl::pointAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, clipPosition));
  gl::pointAttribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
  glBindVertexArray(0);
}

Sampling BentSurface::update(const LayerMap& map, const ControlMesh& mesh, const QuadMap& inPicture,
                             const Frame& frame) {
  const glm::ivec2 divisions = glm::max(kDivisionsPerCell * (mesh.count - 1), kLeastDivisions);
  const auto pixelAt = [&](const Vec2& uv) {
    const Vec3 placed = map.place(uv).value_or(Vec3(0));  // Past the horizon, a w of 0 has it clipped.
    return Vec3(frame.pixelOf(placed), placed.z);
  };
  const auto vertexAt = [&](glm::ivec2 index) {
    const Vec2 inside = Vec2(glm::clamp(index, glm::ivec2(0), divisions)) / Vec2(divisions);
    Vec2 uv = inside;
    for (int axis = 0; axis < 2; ++axis) {
      if (index[axis] >= 0 && index[axis] <= divisions[axis]) continue;
      Vec2 outward(0);
      outward[axis] = index[axis] < 0 ? -1e-4 : 1e-4;
      uv += outward * std::min(kRimPixels / glm::length(Vec2(pixelAt(inside + outward) - pixelAt(inside))), 1e4);
    }
    const Vec3 pixel = pixelAt(uv);
    const Vec2 snapped = glm::round(kSubpixels * Vec2(pixel)) / kSubpixels;
    return Vertex{Vec3(2.0 * snapped / Vec2(frame.size) - 1.0, 1) * pixel.z, uv};
  };

  // One strip, whose rows are joined by triangles without area.
  vertices_.clear();
  row_.resize(divisions.x + 3);
  for (int y = -1; y <= divisions.y + 1; ++y) {
    for (int x = -1; x <= divisions.x + 1; ++x) {
      const Vertex above = std::exchange(row_[x + 1], vertexAt({x, y}));
      if (y < 0) continue;
      if (x < 0) vertices_.push_back(above);
      vertices_.push_back(above);
      vertices_.push_back(row_[x + 1]);
    }
    if (y >= 0) vertices_.push_back(row_.back());
  }
  buffer_.fill(std::as_bytes(std::span(vertices_)), 0);

  // A few places in each cell tell how the picture is shrunk.
  constexpr double kStep = 1e-4;
  const glm::ivec2 probes = divisions / 4;
  Footprints footprints;
  for (int i = 0; i < (probes.x + 1) * (probes.y + 1); ++i) {
    const Vec2 uv = Vec2(glm::ivec2(i % (probes.x + 1), i / (probes.x + 1))) / Vec2(probes);
    const Vec3 here = pixelAt(uv);
    const Mat2 onFrame(Vec2(pixelAt(uv + Vec2(kStep, 0)) - here), Vec2(pixelAt(uv + Vec2(0, kStep)) - here));
    footprints.include(inPicture.jacobian(uv) * glm::inverse(onFrame / kStep));
  }
  // Between two of them, a crease may shrink it far more.
  const Sampling sampling = footprints.sampling();
  return sampling.mipmapped() && !sampling.oneLevel ? kFinestSampling : sampling;
}

void BentSurface::draw() const {
  glBindVertexArray(array_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(vertices_.size()));
  glBindVertexArray(0);
}

}  // namespace mw
