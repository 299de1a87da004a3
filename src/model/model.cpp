#include "model/model.h"

#include <glm/gtc/type_ptr.hpp>

#include "base/check.h"

namespace mw {

Model::Model(Scene& scene, Asset&& asset) : scene_(scene), asset_(std::move(asset)), rig_(asset_) {}

Model::~Model() {
  for (const Attachment& attachment : attachments_) std::ignore = scene_.removeMirror(attachment.mirror);
  for (const Look::Maps& maps : maps_) {
    for (PictureMap* map : maps) {
      if (map) --map->models;
    }
  }
}

Result<Model*> Model::find(Scene& scene, Handle handle) {
  // Every prop is a model.
  return scene.prop(handle).transform([](Prop* prop) { return static_cast<Model*>(prop); });
}

Result<Handle> Model::add(Scene& scene, Asset asset, const ModelDesc& desc) {
  MW_TRY(complete(asset));
  auto model = std::make_unique<Model>(scene, std::move(asset));
  int lamps = model->lampCount();
  model->programs_ = std::make_shared<gl::ProgramFamily>(modelPrograms());
  for (const auto& prop : scene.props().objects()) {
    const auto& other = static_cast<const Model&>(*prop);
    lamps += other.lampCount();
    model->programs_ = other.programs_;
  }
  MW_TRY(Check().atMost("the number of lights in a scene", lamps, kMaxLamps).result());
  MW_TRY(model->claimTextures());
  MW_TRY(model->addMeshes());
  MW_TRY(model->set(desc));

  Model& added = *model;
  auto handle = scene.addProp(std::move(model));
  MW_TRY(handle);
  for (Mesh& mesh : added.meshes) mesh.owner = *handle;
  return handle;
}

Result<> Model::claimTextures() {
  for (const ModelMaterial& material : asset_.materials) {
    Look::Maps& maps = maps_.emplace_back();
    for (int slot = 0; slot < kMapSlots; ++slot) {
      if (material.maps[slot].texture == 0) continue;
      auto texture = scene_.texture(material.maps[slot].texture);
      MW_TRY(texture);
      maps[slot] = static_cast<PictureMap*>(*texture);
      ++maps[slot]->models;
    }
  }
  return {};
}

Result<> Model::addMeshes() {
  std::vector<ModelPart*> rigid(asset_.primitives.size());
  for (const int node : asset_.shown) {
    for (const int index : asset_.nodes[node].primitives) {
      const Primitive& primitive = asset_.primitives[index];
      const bool deforms = rig_.isSkinned(node, primitive) || !primitive.targets.empty();
      ModelPart* part = deforms ? nullptr : rigid[index];
      if (!part) {
        auto id = issueHandle();
        MW_TRY(id);
        part = parts_.emplace_back(std::make_unique<ModelPart>(*this, node, index)).get();
        part->id = *id;
      }
      if (!deforms) rigid[index] = part;
      const ModelMaterial& material = asset_.materials[primitive.material];
      const MeshDesc desc{.geometry = part->id,
                          .material = {material.color, false, material.metallic, material.roughness}};
      meshes.insert(meshes.end(), asset_.nodes[node].instanceCount,
                    {.shading = part->look.shading(), .node = node, .part = part, .desc = desc});
    }
  }

  place();
  Box box;
  for (const Mesh& mesh : meshes) box.include(mesh.bounds);
  if (!box.isEmpty()) restSize_ = glm::length(box.size());
  return {};
}

Result<> Model::set(const ModelDesc& desc) {
  MW_TRY(Check().finite("time", desc.time).finite("speed", desc.speed).result());
  auto matrix = worldFromLocal(desc.placement);
  MW_TRY(matrix);
  const ModelDesc before = std::exchange(desc_, desc);
  // As a video does, one that has ended starts over.
  if (desc.playing && !before.playing && !desc.loop && hasEnded()) desc_.time = desc.speed > 0 ? 0 : duration();
  const bool moves = desc_.time != before.time || desc_.loop != before.loop;
  worldFromModel_ = *matrix;
  size = Bounds{.radius = restSize_}.transformed(worldFromModel_).radius;
  if (moves) rig_.pose(chosen_, desc_.time, desc_.loop);
  place();
  return {};
}

Result<> Model::choose(std::span<const int> animations) {
  for (const int index : animations) {
    if (index < 0 || index >= std::ssize(asset_.animations)) return invalid("animation is not one of the model's");
  }
  chosen_.assign_range(animations);
  pose();
  return {};
}

double Model::duration() const {
  double longest = 0;
  for (const int index : chosen_) longest = std::max(longest, asset_.animations[index].duration);
  return longest;
}

bool Model::hasEnded() const { return desc_.speed > 0 ? desc_.time >= duration() : desc_.time <= 0; }

bool Model::advance(double seconds) {
  if (!desc_.playing || desc_.speed == 0 || chosen_.empty()) return false;
  desc_.time = std::clamp(desc_.time + seconds * desc_.speed, -kLargestNumber, kLargestNumber);
  if (!desc_.loop) {
    desc_.playing = !hasEnded();
    desc_.time = std::clamp(desc_.time, 0.0, duration());
  }
  pose();
  return true;
}

void Model::pose() {
  rig_.pose(chosen_, desc_.time, desc_.loop);
  place();
}

Mat4 Model::instanceOf(const Node& node, std::uint32_t index) const {
  std::array<Vec4, 3> parts{Vec4(0), Vec4(0, 0, 0, 1), Vec4(1)};
  for (int i = 0; i < 3; ++i) {
    if (node.instances[i] >= 0)
      std::ranges::copy(asset_.accessors[node.instances[i]].at(index), glm::value_ptr(parts[i]));
  }
  return matrixOf(parts[0], parts[1], parts[2]);
}

void Model::place() {
  auto mesh = meshes.begin();
  for (const int index : asset_.shown) {
    const Node& node = asset_.nodes[index];
    const bool instanced = std::ranges::max(node.instances) >= 0;
    for (const int primitive : node.primitives) {
      // Joints alone place a skinned mesh.
      const bool skinned = rig_.isSkinned(index, asset_.primitives[primitive]);
      const Mat4 worldFromMesh = skinned ? worldFromModel_ : worldFromModel_ * rig_.modelFromNode(index);
      const bool turnedInsideOut = skinned && glm::determinant(glm::mat3(rig_.jointsOf(node.skin).front())) < 0;
      const Bounds bounds = rig_.boundsOf(index, asset_.primitives[primitive]);
      for (std::uint32_t i = 0; i < node.instanceCount; ++i, ++mesh) {
        mesh->worldFromLocal = instanced ? worldFromMesh * instanceOf(node, i) : worldFromMesh;
        mesh->bounds = bounds.transformed(mesh->worldFromLocal);
        mesh->mirrored = (glm::determinant(Mat3(mesh->worldFromLocal)) < 0) != turnedInsideOut;
        mesh->desc.visibility = desc_.visibility;
      }
    }
  }
  std::erase_if(attachments_, [&](const Attachment& attachment) {
    const auto placed =
        scene_.placeMirror(attachment.mirror, attachment.mesh->worldFromLocal * attachment.meshFromOutline);
    return !placed && placed.error().code == ErrorCode::Disposed;
  });
  scene_.touch();
}

}  // namespace mw
