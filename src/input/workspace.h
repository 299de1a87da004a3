#pragma once

#include "input/events.h"
#include "input/grip.h"
#include "input/stage_view.h"

namespace mw {

/// `mw_warp_desc` in mirrorwarp.h documents the fields.
struct EditorSettings {
  bool editable = false;
  Tool tool = Tool::Corners;
  StageView view;
  double pixelRatio = 1;
};

struct EditableSheet {
  Handle id;
  Sheet* sheet;
};

inline constexpr double kMouseReachPixels = 14;

/// What an editor works on, and where its handles are. Points are in canvas pixels.
struct Workspace {
  [[nodiscard]] Fit canvasFromStage() const { return settings.view.canvasFromStage(stageSize, canvasSize); }

  [[nodiscard]] Vec2 pointOf(const PointerEvent& event) const { return event.position * canvasSize / event.viewSize; }
  /// From how far that pointer grabs a handle.
  [[nodiscard]] double reachOf(const PointerEvent& event) const;

  /// Null if it is gone.
  [[nodiscard]] Sheet* find(Handle id) const;
  [[nodiscard]] bool has(const Grip& grip) const;

  /// Those that have a handle: every sheet's corners, or with another tool the selected sheet's points.
  [[nodiscard]] std::vector<Grip> grips(Handle selected) const;

  /// The handle of a point that is off the canvas waits at the edge, where it can be reached.
  [[nodiscard]] Vec2 handleAt(const Vec2& onStage) const;
  [[nodiscard]] Vec2 handleOf(const Grip& grip) const;

  /// The nearest handle within reach, or else an edge, or else the topmost sheet there.
  [[nodiscard]] std::optional<Grip> gripAt(const Vec2& point, double reach, Handle selected,
                                           std::span<const Grip> taken) const;

  std::span<const EditableSheet> sheets;  ///< Bottom first.
  Vec2 stageSize;
  Vec2 canvasSize;
  EditorSettings& settings;
};

}  // namespace mw
