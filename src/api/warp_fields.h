#pragma once

#include "api/picture_fields.h"
#include "api/warp_view.h"
#include "base/check.h"

namespace mw::api {

void pairFields(auto& pair, mw_warp_desc& c, WarpViewDesc& desc) {
  pair(c.stage, desc.settings.stage);
  pair(c.background, desc.settings.background);
  pair(c.grid, desc.settings.grid);
  pair(c.editable, desc.editor.editable);
  pair.choice(c.tool, desc.editor.tool, MW_TOOL_MASK, "tool");
  pair(c.zoom, desc.editor.view.zoom);
  pair(c.center, desc.editor.view.centre);
  pair(c.pixel_ratio, desc.editor.pixelRatio);
}

inline void pairFields(FromC& pair, mw_points& c, std::vector<Vec2>& points) {
  std::span<const Vec2> given;
  pair.array(reinterpret_cast<const Vec2*>(c.data), c.count, given, "points");
  points.assign_range(given);
}

inline void pairFields(ToC& /*pair*/, mw_points& c, std::vector<Vec2>& points) {
  c = {reinterpret_cast<const double*>(points.data()), points.size()};
}

void pairFields(auto& pair, mw_control_mesh& c, ControlMesh& mesh) {
  pair(c.columns, mesh.count.x);
  pair(c.rows, mesh.count.y);
  pair(c.points, mesh.points);
}

void pairFields(auto& pair, mw_layer_desc& c, LayerDesc& desc) {
  pair(c.has_corners, desc.hasCorners);
  pair(c.corners, desc.sheet.corners);
  pair.choice(c.mode, desc.sheet.mode, MW_WARP_MODE_BILINEAR, "mode");
  pair(c.backdrop, desc.backdrop);
  pair(c.order, desc.order);
  pair(c.has_source_corners, c.source_corners, desc.sourceCorners);
  pair.choice(c.fit, desc.fit, MW_FIT_CONTAIN, "fit");
  pair(c.has_aspect, c.aspect, desc.aspect);
  pair(c.opacity, desc.opacity);
  pair.choice(c.blend, desc.blend, MW_BLEND_ADD, "blend");
  pair(c.brightness, desc.brightness);
  pair(c.tint, desc.tint);
  pair(c.mask, desc.sheet.mask);
  pair(c.feather, desc.feather);
  pair(c.has_mesh, c.mesh, desc.sheet.mesh);
  pair(c.soft_edges, desc.softEdges);
  pair(c.gamma, desc.gamma);
}

/// From the layer itself and not from a copy, since the result points into it.
inline void pairFields(ToC& pair, mw_layer_desc& c, Layer* layer) { pair(c, layer->desc); }

void pairFields(auto& pair, mw_point2& c, std::optional<Vec2>& point) { pair(c.has_point, c.point, point); }

/// Every warp of this module.
inline constinit Registry<WarpView> warps("warp");

}  // namespace mw::api
