#include "model/look.h"

#include <cmath>

#include "scene/lighting.h"
#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures =
    sharedFeaturesAnd("COLOR_MAP", "METALLIC_ROUGHNESS_MAP", "NORMAL_MAP", "OCCLUSION_MAP", "EMISSIVE_MAP",
                      "TRANSMISSION_MAP", "UV_TRANSFORMS", "UV", "TANGENTS", "COLORS", "EMISSIVE", "GLASS", "BLENDED",
                      "CUT_OUT", "DOUBLE_SIDED", "SKINNED", "EIGHT_JOINTS", "MORPHED");
constexpr unsigned kUvTransforms = kFirstOwnFeature << kMapSlots;
constexpr std::array<gl::Name, kMapSlots> kSamplers{"colorMap",     "metallicRoughnessMap", "normalMap",
                                                    "occlusionMap", "emissiveMap",          "transmissionMap"};

/// What is clearer than this would only spoil the depth of what lies behind it.
constexpr float kInvisible = 0.002F;

}  // namespace

gl::ProgramFamily modelPrograms() { return {shaders::kModelVert, shaders::kModelFrag, kFeatures}; }

Look::Look(const Primitive& primitive, const ModelMaterial& material, const Maps& maps, bool skinned)
    : material_(&material), maps_(maps) {
  // Points and lines have no faces to light.
  if (!material.unlit && (primitive.has(kNormal) || primitive.topology == Topology::Triangles)) {
    shading_ = primitive.has(kNormal) ? Shading::Smooth : Shading::Flat;
  }
  const bool lit = shading_ != Shading::Unlit;
  const bool glass = lit && material.transmission > 0;
  const bool emits = !material.unlit && material.emissive != Vec3(0);
  const std::array matters{true, lit, lit, lit, emits, glass};

  bool mapped = false;
  bool transformed = false;
  for (int slot = 0; slot < kMapSlots; ++slot) {
    const Map& map = material.maps[slot];
    if (!matters[slot]) maps_[slot] = nullptr;
    if (!maps_[slot]) continue;
    features_ |= kFirstOwnFeature << slot;
    mapped = true;
    transformed |= map.uvSet != 0 || map.offset != Vec2(0) || map.rotationRadians != 0 || map.scale != Vec2(1);
  }
  const bool tangents = maps_[kNormalMap] != nullptr && primitive.has(kNormal) && primitive.has(kTangent);
  features_ |= featuresFrom(kUvTransforms, {transformed, mapped, tangents, primitive.has(kColor), emits, glass,
                                            material.alphaMode == AlphaMode::Blend,
                                            material.alphaMode != AlphaMode::Opaque, lit && material.doubleSided,
                                            skinned, skinned && primitive.has(kJoints1), !primitive.targets.empty()});
}

bool Look::isBlended() const {
  return material_->alphaMode == AlphaMode::Blend || (shading_ != Shading::Unlit && material_->transmission > 0);
}

unsigned Look::variant(unsigned shared) const { return variantFor(shared, shading_) | features_; }

void Look::apply(const gl::Program& program) const {
  const ModelMaterial& material = *material_;
  program.set("emissive", material.emissive);
  program.set("opacity", material.color.a);
  program.set("alphaCutoff",
              material.alphaMode == AlphaMode::Mask ? static_cast<float>(material.alphaCutoff) : kInvisible);
  program.set("normalScale", material.normalScale);
  program.set("occlusionStrength", material.occlusionStrength);
  program.set("transmission", material.transmission);

  const bool transformed = (features_ & kUvTransforms) != 0;
  std::array<Vec4, std::size_t{2} * kMapSlots> transforms{};
  for (std::size_t slot = 0; slot < kMapSlots; ++slot) {
    if (!maps_[slot]) continue;
    const Map& map = material.maps[slot];
    program.setTexture(kSamplers[slot], static_cast<int>(slot), 0);
    maps_[slot]->bind(map.sampler);
    if (!transformed) continue;
    const Vec2 turn(std::cos(map.rotationRadians), -std::sin(map.rotationRadians));
    transforms[2 * slot] = {turn * map.scale.x, Vec2(-turn.y, turn.x) * map.scale.y};
    transforms[2 * slot + 1] = {map.offset, map.uvSet != 0, 0};
  }
  if (transformed) program.set("uvTransforms", transforms);
}

}  // namespace mw
