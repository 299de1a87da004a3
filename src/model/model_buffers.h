#pragma once

#include "base/ranking.h"
#include "gl/program.h"
#include "model/rig.h"
#include "scene/geometry_buffers.h"

namespace mw {

/// The GPU's copy of an asset's vertices, morph targets and joints.
class ModelBuffers {
 public:
  ModelBuffers(const Asset& asset, const Rig& rig);

  /// Binds the textures that shaders/model.vert.glsl needs for a primitive of a node. It takes texture units 6 and 7.
  void bind(const gl::Program& program, int node, int primitive);
  [[nodiscard]] const GeometryBuffers& of(int primitive) const { return shapes_[primitive].buffers; }

 private:
  struct Shape {
    GeometryBuffers buffers;
    std::optional<gl::Texture> morphSteps;
  };
  struct Joints {
    gl::Texture rows;
    std::uint32_t revision = 0;
  };

  void pointAt(Attribute attribute, int accessor);
  void bindMorphs(const gl::Program& program, int node, int primitive);

  const Asset& asset_;
  const Rig& rig_;
  std::vector<std::optional<gl::Buffer>> accessors_;
  std::vector<Shape> shapes_;
  std::vector<Joints> skins_;
  std::vector<Ranked> strongest_;
};

}  // namespace mw
