#include "scene/geometry_buffers.h"

#include <limits>

namespace mw {
namespace {

/// An instance of a few triangles leaves most of a vertex batch idle, so many such meshes are drawn as one.
int copiesFor(const Scene::SharedGeometry& shared) {
  constexpr int kCopies = 64;
  constexpr std::size_t kSmall = 384;
  const Geometry& geometry = shared.geometry;
  return shared.meshes >= kCopies && std::max(geometry.indices.size(), geometry.positions.size()) <= kSmall ? kCopies
                                                                                                            : 1;
}

List<std::uint32_t> indicesOf(const Geometry& geometry, int copies) {
  List<std::uint32_t> indices;
  for (int copy = 0; copy < copies; ++copy) {
    for (const std::uint32_t index : geometry.indices) indices.push_back(index + copy * geometry.positions.size());
  }
  return indices;
}

}  // namespace

GeometryBuffers::GeometryBuffers(std::span<const std::uint32_t> indices, std::size_t vertexCount, GLenum mode)
    : mode_(mode), indexCount_(static_cast<GLsizei>(indices.size())), vertexCount_(vertexCount) {
  bind();
  for (GLuint location = kFirstPerInstance; location < kAttributeCount; ++location) {
    glEnableVertexAttribArray(location);
    glVertexAttribDivisor(location, 1);
  }
  // WebGL2 reserves the largest index to restart a primitive.
  if (vertexCount <= std::numeric_limits<std::uint16_t>::max()) {
    indexType_ = GL_UNSIGNED_SHORT;
    List<std::uint16_t> narrow;
    narrow.resize(indices.size());
    std::ranges::copy(indices, narrow.begin());
    gl::fillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(std::span(narrow)));
  } else {
    gl::fillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(indices));
  }
}

GeometryBuffers::GeometryBuffers(const Geometry& geometry, int copies)
    : GeometryBuffers(copies > 1 ? std::span<const std::uint32_t>(indicesOf(geometry, copies)) : geometry.indices,
                      copies * geometry.positions.size()) {
  copies_ = copies;
  facings = &geometry.facings;
  for (GLuint location = 0; location < vertices_.size(); ++location) {
    std::span vectors = location == 0 ? geometry.positions : geometry.normals;
    if (vectors.empty()) return;
    List<glm::vec3> repeated;
    for (int copy = 0; copy < copies && copies > 1; ++copy) repeated.append_range(vectors);
    if (copies > 1) vectors = repeated;
    gl::fillBuffer(GL_ARRAY_BUFFER, vertices_[location], std::as_bytes(vectors));
    glEnableVertexAttribArray(location);
    gl::pointAttribute(location, 3, GL_FLOAT, 0, 0);
  }
}

double GeometryBuffers::draw(int meshes) const {
  const int indicesPerCopy = indexCount_ / copies_;
  glDrawElementsInstanced(mode_, indicesPerCopy * copiesToDraw(meshes), indexType_, nullptr,
                          (meshes - 1) / copies_ + 1);
  return mode_ == GL_TRIANGLES ? meshes * (indicesPerCopy / 3.0) : 0;
}

double GeometryBuffers::drawPart(Range indices) const {
  const std::size_t offset = std::size_t{indices.first} * (indexType_ == GL_UNSIGNED_SHORT ? 2 : 4);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  glDrawElementsInstanced(mode_, static_cast<GLsizei>(indices.count), indexType_, reinterpret_cast<const void*>(offset),
                          1);
  return indices.count / 3.0;
}

void GeometryCache::keepInStep(const Scene& scene) {
  // Both are in the order of their handles, and new handles are the highest.
  std::size_t kept = 0;
  std::size_t next = 0;
  for (const auto& [handle, shared] : scene.geometries().entries()) {
    while (next < entries_.size() && entries_[next].handle < handle) ++next;
    if (next == entries_.size()) entries_.emplace_back(handle, nullptr);
    auto& buffers = entries_[next].object;
    const int copies = copiesFor(*shared);
    if (!buffers || buffers->copies() < copies) buffers = std::make_unique<GeometryBuffers>(shared->geometry, copies);
    std::swap(entries_[kept++], entries_[next++]);
  }
  while (entries_.size() > kept) entries_.pop_back();
}

}  // namespace mw
