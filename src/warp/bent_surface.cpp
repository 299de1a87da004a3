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

void BentSurface::update(const LayerMap& map, const ControlMesh& mesh, const Frame& frame) {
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
}

void BentSurface::draw() const {
  glBindVertexArray(array_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(vertices_.size()));
  glBindVertexArray(0);
}

}  // namespace mw
