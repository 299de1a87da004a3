#pragma once

#include "gl/program.h"
#include "model/picture_map.h"

namespace mw {

/// The variants of shaders/model.*.glsl.
gl::ProgramFamily modelPrograms();

/// How one primitive is shaded: the features that it uses, and their uniforms.
class Look {
 public:
  using Maps = std::array<PictureMap*, kMapSlots>;

  /// A map whose UV set the primitive lacks is read at (0, 0).
  Look(const Primitive& primitive, const ModelMaterial& material, const Maps& maps, bool skinned);

  [[nodiscard]] Shading shading() const { return shading_; }
  [[nodiscard]] bool isBlended() const;
  /// Adds its own features to those of a scene.
  [[nodiscard]] unsigned variant(unsigned shared) const;
  /// It takes texture units 0 to 5.
  void apply(const gl::Program& program) const;

 private:
  const ModelMaterial* material_;
  Maps maps_;
  Shading shading_ = Shading::Unlit;
  unsigned features_ = 0;
};

}  // namespace mw
