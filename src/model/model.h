#pragma once

#include "model/look.h"
#include "model/model_buffers.h"

namespace mw {

/// `mw_model_desc` in mirrorwarp.h documents the fields.
struct ModelDesc {
  Placement placement;
  Visibility visibility = Visibility::Everywhere;
  double time = 0;
  bool playing = false;
  double speed = 1;
  bool loop = true;
};

/// An asset in a scene.
class Model final : public Prop {
 public:
  /// Adds it to the scene.
  static Result<Handle> add(Scene& scene, Asset asset, const ModelDesc& desc);
  static Result<Model*> find(Scene& scene, Handle handle);

  /// Only for `add`.
  Model(Scene& scene, Asset&& asset);
  ~Model() override;
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  [[nodiscard]] const Asset& asset() const { return asset_; }
  [[nodiscard]] const ModelDesc& desc() const { return desc_; }
  Result<> set(const ModelDesc& desc);
  /// The animations that its time applies to. With none it is at rest.
  Result<> choose(std::span<const int> animations);
  /// Makes a mirror of each face of the meshes that have a node or a material of this name. They follow the model.
  Result<std::span<const Handle>> addMirrors(std::string_view name, const MirrorFinish& finish);

  Result<> prepare(unsigned variant, bool mayBeClipped) override;
  void appendLamps(const Vec3& origin, List<Vec4>& lamps) const override;
  bool advance(double seconds) override;
  void releaseGpu() override;

 private:
  /// A primitive as some node draws it. Nodes that do not deform it share one.
  class ModelPart final : public Part {
   public:
    ModelPart(Model& model, int firstNode, int primitiveIndex);

    [[nodiscard]] const Primitive& primitive() const { return model_.asset_.primitives[primitive_]; }
    Triangles triangles() override;
    const gl::Program& bind(unsigned variant) override;
    [[nodiscard]] const GeometryBuffers& buffers() const override { return model_.buffers_->of(primitive_); }

    Look look;
    Handle id = 0;

   private:
    Model& model_;
    int node_;
    int primitive_;
  };

  struct Attachment {
    Handle mirror;
    const Mesh* mesh;
    Mat4 meshFromOutline;
  };

  Result<> claimTextures();
  Result<> addMeshes();
  /// Of the longest animation that is chosen.
  [[nodiscard]] double duration() const;
  [[nodiscard]] bool hasEnded() const;
  void pose();
  void place();
  [[nodiscard]] Mat4 instanceOf(const Node& node, std::uint32_t index) const;
  [[nodiscard]] int lampCount() const;

  Scene& scene_;
  Asset asset_;
  Rig rig_;
  ModelDesc desc_;
  Mat4 worldFromModel_{1};
  double restSize_ = 0;
  std::vector<int> chosen_;
  std::vector<Look::Maps> maps_;  // of each material
  std::vector<std::unique_ptr<ModelPart>> parts_;
  std::vector<Attachment> attachments_;
  std::vector<Handle> newMirrors_;
  std::vector<glm::vec3> deformed_;

  std::shared_ptr<gl::ProgramFamily> programs_;  // with the scene's other models
  std::unique_ptr<ModelBuffers> buffers_;
  std::optional<unsigned> preparedFor_;
};

}  // namespace mw
