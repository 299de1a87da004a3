#pragma once

#include "gl/stream_buffer.h"
#include "scene/frame_stats.h"
#include "scene/geometry_buffers.h"
#include "scene/lighting.h"

namespace mw {

/// Draws the batches of a plan.
class MeshDrawer {
 public:
  MeshDrawer();

  /// Uploads and compiles all that the scene may need, in sight or not, so that turning the camera never stalls.
  Result<> prepare(const Scene& scene, const Plan& plan, const Lighting& lighting);

  void draw(const Plan& plan, const Pass& pass, Range batches, const Lighting& lighting, bool multisampled,
            FrameStats& stats);
  void drawBlended(const Plan& plan, const Pass& pass, const Lighting& lighting, bool multisampled, FrameStats& stats);

 private:
  struct InstanceAttributes {
    glm::mat3x4 rows;  // of the matrix from local space to the plan's origin
    glm::vec4 colorAndDepthPush;
    glm::vec3 metallicRoughnessHandedness;
  };

  static void pointAtInstances(std::uint32_t first);

  gl::ProgramFamily programs_;
  GeometryCache geometries_;
  gl::StreamBuffer instanceBuffer_;
  std::vector<InstanceAttributes> instances_;
};

}  // namespace mw
