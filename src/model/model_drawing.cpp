#include <cmath>

#include "model/model.h"
#include "scene/lighting.h"

namespace mw {

Model::ModelPart::ModelPart(Model& model, int firstNode, int primitiveIndex)
    : look([&] {
        const Primitive& own = model.asset_.primitives[primitiveIndex];
        return Look(own, model.asset_.materials[own.material], model.maps_[own.material],
                    model.rig_.isSkinned(firstNode, own));
      }()),
      model_(model),
      node_(firstNode),
      primitive_(primitiveIndex) {
  blended = look.isBlended();
  doubleSided = model.asset_.materials[primitive().material].doubleSided;
}

Triangles Model::ModelPart::triangles() {
  Triangles triangles{model_.asset_.accessorOf(primitive(), kPosition).vectors(), {}};
  if (primitive().topology == Topology::Triangles) triangles.indices = primitive().indices;
  if (primitive().targets.empty() && !model_.rig_.isSkinned(node_, primitive())) return triangles;
  model_.rig_.deform(node_, primitive(), model_.deformed_);
  return {model_.deformed_, triangles.indices};
}

const gl::Program& Model::ModelPart::bind(unsigned variant) {
  const gl::Program& program = model_.programs_->use(look.variant(variant));
  look.apply(program);
  model_.buffers_->bind(program, node_, primitive_);
  return program;
}

Result<> Model::prepare(unsigned variant, bool mayBeClipped) {
  if (!buffers_) buffers_ = std::make_unique<ModelBuffers>(asset_, rig_);
  const unsigned widest = mayBeClipped ? variant | kClipped : variant;
  if (preparedFor_ == widest) return {};
  for (const auto& part : parts_) {
    MW_TRY(programs_->prepare(part->look.variant(variant)));
    MW_TRY(programs_->prepare(part->look.variant(widest)));
  }
  preparedFor_ = widest;
  return {};
}

void Model::releaseGpu() {
  programs_->clear();
  buffers_.reset();
  preparedFor_.reset();
}

int Model::lampCount() const {
  return static_cast<int>(std::ranges::count_if(asset_.shown, [&](int node) { return asset_.nodes[node].lamp >= 0; }));
}

void Model::appendLamps(const Vec3& origin, List<Vec4>& lamps) const {
  if (asset_.lamps.empty()) return;
  for (const int node : asset_.shown) {
    if (asset_.nodes[node].lamp < 0) continue;
    const Lamp& lamp = asset_.lamps[asset_.nodes[node].lamp];
    const Mat4 worldFromLamp = worldFromModel_ * rig_.modelFromNode(node);
    const Vec3 back = normalized(worldFromLamp[2]);
    const bool isFar = lamp.type == LampType::Directional;
    const double outer = std::cos(lamp.outerRadians);
    const double ramp = 1 / std::max(std::cos(lamp.innerRadians) - outer, 1e-3);
    lamps.push_back(isFar ? Vec4(back, 0) : Vec4(Vec3(worldFromLamp[3]) - origin, 1));
    lamps.push_back({lamp.color, isFar ? 0 : 1 / lamp.range.value_or(kInfinity)});
    lamps.push_back(lamp.type == LampType::Spot ? ramp * Vec4(back, -outer) : Vec4(0, 0, 0, 1));
  }
}

}  // namespace mw
