#pragma once

#include "gl/stream_buffer.h"
#include "warp/frame.h"
#include "warp/layer_map.h"
#include "warp/quad_plan.h"

namespace mw {

/// The triangles of a layer that a mesh bends. A bent map has no closed inverse, so it is divided, so finely that each
/// triangle is all but flat. Each corner carries its w, which keeps perspective exact within the triangle.
class BentSurface {
 public:
  BentSurface();

  /// `inPicture` leads from the unit square to the texture's pixels.
  Sampling update(const LayerMap& map, const ControlMesh& mesh, const QuadMap& inPicture, const Frame& frame);
  void draw() const;

 private:
  struct Vertex {
    glm::vec3 clipPosition;  // x, y and w
    glm::vec2 uv;
  };

  gl::VertexArray array_;
  gl::StreamBuffer buffer_;
  std::vector<Vertex> vertices_;
  std::vector<Vertex> row_;
};

}  // namespace mw
