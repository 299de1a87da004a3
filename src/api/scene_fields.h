#pragma once

#include "api/marshal.h"
#include "api/scene_view.h"

namespace mw::api {

void pairFields(auto& pair, mw_sun& c, Sun& sun) {
  pair(c.direction, sun.direction);
  pair(c.intensity, sun.intensity);
}

void pairFields(auto& pair, mw_orbit_desc& c, OrbitSettings& settings) {
  pair(c.damping, settings.damping);
  pair(c.min_distance, settings.minDistance);
  pair(c.max_distance, settings.maxDistance);
  pair(c.min_polar_angle, settings.minPolarAngle);
  pair(c.max_polar_angle, settings.maxPolarAngle);
  pair(c.pan, settings.pan);
}

void pairFields(auto& pair, mw_scene_desc& c, SceneViewDesc& desc) {
  SceneSettings& settings = desc.settings;
  pair(c.background, settings.background);
  pair(c.max_bounces, settings.maxBounces);
  pair(c.max_passes, settings.maxPasses);
  pair(c.plain_color, settings.plainColor);
  pair(c.clipping, settings.clipping);
  pair(c.has_sun, c.sun, settings.sun);
  pair(c.ambient, settings.ambient);
  pair.choice(c.environment, settings.environment, MW_ENVIRONMENT_PANORAMA, "environment");
  pair(c.sky, settings.sky);
  pair(c.exposure, settings.exposure);
  pair.choice(c.tone_mapping, settings.toneMapping, MW_TONE_MAPPING_NONE, "toneMapping");
  pair(c.controls, desc.controls);
}

void pairFields(auto& pair, mw_scene_stats& c, FrameStats& stats) {
  pair(c.passes, stats.passes);
  pair(c.draw_calls, stats.drawCalls);
  pair(c.triangles, stats.triangles);
}

void pairFields(auto& pair, mw_placement& c, Placement& placement) {
  pair(c.has_matrix, c.matrix, placement.matrix);
  pair(c.position, placement.position);
  pair(c.rotation, placement.rotation);
  pair(c.has_normal, c.normal, placement.normal);
  pair(c.scale, placement.scale);
}

void pairFields(auto& pair, mw_mesh_desc& c, MeshDesc& desc) {
  pair(c.placement, desc.placement);
  pair(c.geometry, desc.geometry);
  pair(c.material.color, desc.material.color);
  pair(c.material.unlit, desc.material.unlit);
  pair(c.material.metallic, desc.material.metallic);
  pair(c.material.roughness, desc.material.roughness);
  pair.choice(c.visibility, desc.visibility, MW_VISIBILITY_NOWHERE, "visibility");
}

void pairFields(auto& pair, mw_coating& c, Coating& coating) {
  pair(c.roughness, coating.roughness);
  pair(c.reflectivity, coating.reflectivity);
  pair(c.fresnel, coating.fresnel);
  pair(c.color, coating.color);
  pair(c.opacity, coating.opacity);
  pair(c.texture, coating.texture);
  pair(c.normal_map, coating.normalMap);
  pair(c.normal_scale, coating.normalScale);
  pair(c.has_texture_size, c.texture_size, coating.textureSize);
  pair(c.shadow, coating.shadow);
  pair(c.has_shadow_height, c.shadow_height, coating.shadowHeight);
  pair(c.fade, coating.fade);
  pair(c.has_fade_height, c.fade_height, coating.fadeHeight);
  pair(c.rim_fade, coating.rimFade);
  pair(c.water, coating.water);
  pair(c.has_clarity, c.clarity, coating.clarity);
  pair(c.has_ripple_length, c.ripple_length, coating.rippleLength);
  pair(c.has_ripple_height, c.ripple_height, coating.rippleHeight);
  pair(c.ripple_speed, coating.rippleSpeed);
}

void pairFields(auto& pair, mw_box& c, Box& box) {
  pair(c.min, box.low);
  pair(c.max, box.high);
}

// Callers read hits where they lie.
static_assert(sizeof(mw_hit) == sizeof(Hit) && offsetof(mw_hit, is_mirror) == offsetof(Hit, isMirror) &&
              offsetof(mw_hit, normal) == offsetof(Hit, normal));

void pairFields(auto& pair, mw_mirror_desc& c, MirrorDesc& desc) {
  pair(c.placement, desc.placement);
  pair(c.tint, desc.finish.tint);
  pair(c.has_resolution, c.resolution, desc.finish.resolution);
  pair(c.clip_bias, desc.finish.clipBias);
  pair(c.coating, desc.finish.coating);
}

inline void pairFields(FromC& pair, mw_mirror_shape& c, MirrorShape& shape) {
  pair.choice(c.type, shape.type, MW_SHAPE_TYPE_POLYGON, "shape.type");
  pair(c.radius, shape.radius);
  pair(c.width, shape.width);
  pair(c.height, shape.height);
  if (shape.type == ShapeType::Polygon)
    pair.array(reinterpret_cast<const Vec2*>(c.points), c.point_count, shape.points, "shape.points");
}

struct GeometryArrays {
  std::span<const float> positions;
  std::span<const float> normals;
  std::span<const std::uint32_t> indices;
};

inline void pairFields(FromC& pair, mw_geometry_desc& c, GeometryArrays& arrays) {
  pair.array(c.positions, c.positions_length, arrays.positions, "positions");
  pair.array(c.normals, c.normals_length, arrays.normals, "normals");
  pair.array(c.indices, c.indices_length, arrays.indices, "indices");
}

}  // namespace mw::api
