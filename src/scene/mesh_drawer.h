#pragma once

#include "gl/program.h"
#include "gl/stream_buffer.h"
#include "scene/frame_stats.h"
#include "scene/geometry_buffers.h"
#include "scene/plan.h"

namespace mw {

/// Draws the batches of a plan.
class MeshDrawer {
 public:
  MeshDrawer();

  /// Uploads and compiles all that the scene may need, in sight or not, so that turning the camera never stalls.
  Result<> prepare(const Scene& scene, const Plan& plan);

  void draw(const Plan& plan, const Pass& pass, bool multisampled, FrameStats& stats);

 private:
  struct InstanceAttributes {
    glm::mat3x4 rows;  // of the matrix from local space to the plan's origin
    glm::vec4 colorAndDepthPush;
    glm::vec3 metallicRoughnessHandedness;
  };

  [[nodiscard]] unsigned variantFor(Shading shading, bool clipped) const;
  void setUniforms(gl::Program& program, const Plan& plan, const Pass& pass, bool multisampled) const;
  static void pointAtInstances(std::uint32_t first);

  SceneSettings settings_;
  gl::ProgramFamily programs_;
  std::map<Handle, GeometryBuffers> geometries_;
  gl::StreamBuffer instanceBuffer_;
  std::vector<InstanceAttributes> instances_;
};

}  // namespace mw
