#pragma once

#include "scene/frame_stats.h"
#include "scene/geometry_buffers.h"
#include "scene/instance_buffer.h"
#include "scene/lighting.h"

namespace mw {

/// Draws the batches of a plan.
class MeshDrawer {
 public:
  MeshDrawer();

  /// Uploads and compiles all that the scene may need, in sight or not, so that turning the camera never stalls.
  Result<> prepare(const Scene& scene, const Plan& plan, const Lighting& lighting, int maxTextureSize);

  void draw(const Plan& plan, const Pass& pass, Range batches, const Lighting& lighting, bool multisampled,
            FrameStats& stats);
  void drawBlended(const Plan& plan, const Pass& pass, const Lighting& lighting, bool multisampled, FrameStats& stats);

 private:
  void drawWhole(const GeometryBuffers& geometry, Range instances, FrameStats& stats) const;
  void drawFronts(const Plan& plan, const View& view, const GeometryBuffers& geometry, Range instances,
                  FrameStats& stats);

  gl::ProgramFamily programs_;
  GeometryCache geometries_;
  InstanceBuffer instances_;
  List<Range> runs_;
};

}  // namespace mw
