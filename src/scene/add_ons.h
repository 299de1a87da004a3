#pragma once

#include <span>
#include <vector>

#include "scene/frame_stats.h"
#include "scene/mesh.h"

// What a scene needs of models, textures, panoramas and backdrops. Their code is fetched only by the pages that use
// them.
namespace mw {

namespace gl {
class Program;
}
class SceneRenderer;

class GeometryBuffers;

/// Owns GL objects, so its context must be current when it goes.
class AddOn {
 public:
  AddOn() = default;
  AddOn(const AddOn&) = delete;
  AddOn& operator=(const AddOn&) = delete;
  virtual ~AddOn() = default;

  virtual void releaseGpu() = 0;
};

class Texture : public AddOn {
 public:
  /// To the active unit, to be repeated over a floor.
  virtual void bind() = 0;
  /// The same, to be shown once and head-on.
  virtual void bindClamped() = 0;
  /// False from a lost context until it is filled again.
  [[nodiscard]] virtual bool hasPicture() const = 0;

  int models = 0;  ///< That use it. A backdrop counts as one.
};

class Panorama : public AddOn {
 public:
  /// To the active unit, as a cube map. Returns `smoothLevel` of shaders/environment.glsl.
  virtual int bind() = 0;
};

/// A photo behind the scene. It stands in for the renderer, whose frame it lays over the photo.
class Backdrop : public AddOn {
 public:
  virtual Result<FrameStats> render(SceneRenderer& renderer, glm::ivec2 canvasSize) = 0;
  virtual Result<FrameStats> renderTile(SceneRenderer& renderer, glm::ivec2 pictureSize, const PixelRect& tile) = 0;
  /// In the photo's pixels.
  [[nodiscard]] virtual Vec2 size() const = 0;
};

/// The shape and look of a mesh that belongs to a prop.
class Part {
 public:
  /// As it is posed now. They last until the next call on any part of the prop.
  [[nodiscard]] virtual Triangles triangles() = 0;
  /// Leaves its program in use. `variant` is one that the prop was prepared for.
  virtual const gl::Program& bind(unsigned variant) = 0;
  [[nodiscard]] virtual const GeometryBuffers& buffers() const = 0;

  bool blended = false;
  bool doubleSided = false;

 protected:
  ~Part() = default;
};

/// Some meshes that come and go together, and may move by themselves: a model.
class Prop : public AddOn {
 public:
  static constexpr int kMaxLamps = 48;

  /// Uploads and compiles what these features of the scene take. They are those of a lit, unclipped mesh.
  virtual Result<> prepare(unsigned variant, bool mayBeClipped) = 0;
  /// As `lamps` in shaders/lighting.glsl.
  virtual void appendLamps(const Vec3& origin, List<Vec4>& lamps) const = 0;
  /// Returns whether anything moved.
  virtual bool advance(double seconds) = 0;

  std::vector<Mesh> meshes;
  double size = 0;  ///< Across all of it, in the world, at rest.
};

}  // namespace mw
