#pragma once

#include "api/scene_fields.h"
#include "base/check.h"
#include "base/room.h"
#include "model/model.h"

namespace mw::api {

/// Copies a list whose elements are of type `C`.
template <class C, class Container>
void pairList(FromC& pair, const mw_list& list, Container& container, std::string_view name) {
  std::span<const C> given;
  pair.array(static_cast<const C*>(list.data), list.count, given, name);
  if (pair.result) pair.result = checkRoom(std::uint64_t{given.size()} * sizeof(typename Container::value_type));
  if (!pair.result) return;
  container.resize(given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    C copy = given[i];
    pair(copy, container[i]);
  }
}

inline void pairFields(FromC& pair, mw_accessor& c, Accessor& accessor) {
  pair.choice(c.component, accessor.component, MW_COMPONENT_FLOAT, "component");
  if (c.width < 1 || c.width > 16) pair.result = invalid("an accessor's width must be from 1 to 16");
  if (!pair.result) return;
  accessor = {.count = c.count, .width = c.width, .component = accessor.component, .normalized = c.normalized};
  pair.array(static_cast<const std::byte*>(c.data), std::uint64_t{c.count} * c.width * sizeOf(accessor.component),
             accessor.bytes, "an accessor's data");
}

inline void pairFields(FromC& pair, mw_map& c, Map& map) {
  map = {.texture = c.texture,
         .sampler = {.magnifyNearest = c.magnify_nearest, .minifyNearest = c.minify_nearest},
         .uvSet = c.uv_set,
         .rotationRadians = c.rotation_radians};
  pair.choice(c.wrap_s, map.sampler.wrapS, MW_WRAP_MIRROR, "wrapS");
  pair.choice(c.wrap_t, map.sampler.wrapT, MW_WRAP_MIRROR, "wrapT");
  pair.choice(c.mipmaps, map.sampler.mipmaps, MW_MIPMAPS_NONE, "mipmaps");
  pair(c.offset, map.offset);
  pair(c.scale, map.scale);
}

inline void pairFields(FromC& pair, mw_model_material& c, ModelMaterial& material) {
  pairList<char>(pair, c.name, material.name, "name");
  pair(c.color, material.color);
  pair(c.metallic, material.metallic);
  pair(c.roughness, material.roughness);
  pair(c.emissive, material.emissive);
  pair(c.normal_scale, material.normalScale);
  pair(c.occlusion_strength, material.occlusionStrength);
  pair(c.transmission, material.transmission);
  pair.choice(c.alpha_mode, material.alphaMode, MW_ALPHA_MODE_BLEND, "alphaMode");
  pair(c.alpha_cutoff, material.alphaCutoff);
  pair(c.double_sided, material.doubleSided);
  pair(c.unlit, material.unlit);
  std::size_t slot = 0;
  for (mw_map* map : {&c.color_map, &c.metallic_roughness_map, &c.normal_map, &c.occlusion_map, &c.emissive_map,
                      &c.transmission_map}) {
    pair(*map, material.maps[slot++]);
  }
}

inline void pairFields(FromC& /*pair*/, mw_morph_target& c, MorphTarget& target) {
  target.steps = {c.position, c.normal, c.tangent};
}

inline void pairFields(FromC& pair, mw_primitive& c, Primitive& primitive) {
  pair.choice(c.topology, primitive.topology, MW_TOPOLOGY_TRIANGLE_FAN, "topology");
  pair(c.material, primitive.material);
  pair(c.indices, primitive.indexAccessor);
  primitive.attributes = {c.position, c.normal,  c.tangent,  c.uv0,     c.uv1,
                          c.color,    c.joints0, c.weights0, c.joints1, c.weights1};
  pairList<mw_morph_target>(pair, c.targets, primitive.targets, "targets");
}

inline void pairFields(FromC& pair, mw_node& c, Node& node) {
  pairList<char>(pair, c.name, node.name, "name");
  pairList<int32_t>(pair, c.children, node.children, "children");
  pairList<int32_t>(pair, c.primitives, node.primitives, "primitives");
  pair(c.has_matrix, c.matrix, node.matrix);
  pair(c.translation, node.rest.translation);
  pair(c.rotation, node.rest.rotation);
  pair(c.scale, node.rest.scale);
  pairList<double>(pair, c.weights, node.rest.weights, "weights");
  pair(c.skin, node.skin);
  pair(c.lamp, node.lamp);
  node.instances = {c.instance_translations, c.instance_rotations, c.instance_scales};
}

inline void pairFields(FromC& pair, mw_skin& c, Skin& skin) {
  pairList<int32_t>(pair, c.joints, skin.joints, "joints");
  pair(c.inverse_bind_matrices, skin.inverseBindMatrices);
}

inline void pairFields(FromC& pair, mw_channel& c, Channel& channel) {
  channel = {.node = c.node, .times = c.times, .values = c.values};
  pair.choice(c.path, channel.path, MW_PATH_WEIGHTS, "path");
  pair.choice(c.interpolation, channel.interpolation, MW_INTERPOLATION_CUBICSPLINE, "interpolation");
}

inline void pairFields(FromC& pair, mw_animation& c, Animation& animation) {
  pairList<mw_channel>(pair, c.channels, animation.channels, "channels");
}

inline void pairFields(FromC& pair, mw_lamp& c, Lamp& lamp) {
  lamp = {.intensity = c.intensity, .innerRadians = c.inner_radians, .outerRadians = c.outer_radians};
  pair.choice(c.type, lamp.type, MW_LAMP_TYPE_SPOT, "type");
  pair(c.color, lamp.color);
  pair(c.has_range, c.range, lamp.range);
}

inline void pairFields(FromC& pair, mw_asset& c, Asset& asset) {
  pairList<mw_accessor>(pair, c.accessors, asset.accessors, "accessors");
  double numbers = 0;
  for (const Accessor& accessor : asset.accessors) numbers += 1.0 * accessor.count * accessor.width;
  if (!pair.result) return;
  pair.result = Check().atMost("the number of values in a model's accessors", numbers, MW_MAX_MODEL_NUMBERS).result();
  pairList<mw_model_material>(pair, c.materials, asset.materials, "materials");
  pairList<mw_primitive>(pair, c.primitives, asset.primitives, "primitives");
  pairList<mw_node>(pair, c.nodes, asset.nodes, "nodes");
  pairList<int32_t>(pair, c.roots, asset.roots, "roots");
  pairList<mw_skin>(pair, c.skins, asset.skins, "skins");
  pairList<mw_animation>(pair, c.animations, asset.animations, "animations");
  pairList<mw_lamp>(pair, c.lamps, asset.lamps, "lamps");
}

void pairFields(auto& pair, mw_model_desc& c, ModelDesc& desc) {
  pair(c.placement, desc.placement);
  pair.choice(c.visibility, desc.visibility, MW_VISIBILITY_NOWHERE, "visibility");
  pair(c.time, desc.time);
  pair(c.playing, desc.playing);
  pair(c.speed, desc.speed);
  pair(c.loop, desc.loop);
}

}  // namespace mw::api
