#include "scene/geometry_buffers.h"

#include <limits>

namespace mw {
namespace {

template <class T>
void upload(GLenum target, const gl::Buffer& buffer, const std::vector<T>& data) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(data.size() * sizeof(T)), data.data(), GL_STATIC_DRAW);
}

void uploadAttribute(GLuint location, const gl::Buffer& buffer, const std::vector<glm::vec3>& vectors) {
  upload(GL_ARRAY_BUFFER, buffer, vectors);
  glEnableVertexAttribArray(location);
  gl::pointAttribute(location, 3, GL_FLOAT, 0, 0);
}

}  // namespace

GeometryBuffers::GeometryBuffers(const Geometry& geometry)
    : indexCount_(static_cast<GLsizei>(geometry.indices.size())) {
  bind();
  uploadAttribute(0, positions_, geometry.positions);
  if (!geometry.normals.empty()) uploadAttribute(1, normals_.emplace(), geometry.normals);
  for (GLuint location = kFirstPerInstance; location < kAttributeCount; ++location) {
    glEnableVertexAttribArray(location);
    glVertexAttribDivisor(location, 1);
  }
  // WebGL2 reserves the largest index to restart a primitive.
  if (geometry.positions.size() <= std::numeric_limits<std::uint16_t>::max()) {
    indexType_ = GL_UNSIGNED_SHORT;
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_,
           std::vector<std::uint16_t>(geometry.indices.begin(), geometry.indices.end()));
  } else {
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, geometry.indices);
  }
}

void keepInStep(std::map<Handle, GeometryBuffers>& buffers, const Scene& scene) {
  // Both are in the order of their handles, and new handles are the highest.
  auto next = buffers.begin();
  for (const auto& [handle, shared] : scene.geometries().entries()) {
    while (next != buffers.end() && next->first < handle) next = buffers.erase(next);
    if (next == buffers.end()) {
      buffers.try_emplace(handle, shared->geometry);
    } else {
      ++next;
    }
  }
  buffers.erase(next, buffers.end());
}

}  // namespace mw
