#pragma once

#include <array>
#include <glm/gtc/type_precision.hpp>
#include <optional>

#include "base/range.h"
#include "scene/mesh.h"
#include "scene/mirror_groups.h"
#include "scene/texture_budget.h"

// A frame as plain data: a tree of passes, which the renderer turns into GL calls and tests read without a GPU.
namespace mw {

/// What a pass draws into: the canvas, or a texture that holds a part of the canvas at some resolution.
struct Target {
  [[nodiscard]] Mat4 clipFromScreen() const {
    return translation({-1, -1, 0}) * scaling({2.0 / Vec2(texels.size), 1}) * translation({-Vec2(texels.origin), 0}) *
           scaling({resolution, resolution, 1});
  }

  /// The part of the canvas that it holds.
  [[nodiscard]] Rect onCanvas() const {
    return {Vec2(texels.origin) / resolution, Vec2(texels.origin + texels.size) / resolution};
  }
  /// Its own texels that cover a part of the canvas, with a margin. There is at least one.
  [[nodiscard]] PixelRect covering(const Rect& part, int margin = 0) const;

  int nesting = 0;  ///< How many textures deep it is; 0 for the canvas.
  double resolution = 1;
  PixelRect texels{};     ///< Its place on the canvas, with the canvas scaled by `resolution`.
  bool raw = false;       ///< It holds light that is not yet tone-mapped, and no background.
  bool measured = false;  ///< Its depth will be read.
  bool underwater = false;
};

struct Instance {
  const Mesh* mesh;
  float depthPush = 0;  ///< Added to its clip z, which moves it away along the lines of sight.
  std::uint64_t key;    ///< `MeshBatcher` sorts by it.
};

/// In perspective, a push takes a mesh at most to its distance / (1 - kMostPush).
inline constexpr double kMostPush = 0.5;

/// Meshes that one instanced call draws.
struct Batch {
  const Mesh* mesh;  ///< The first, whose geometry, shading and handedness the rest share.
  bool clipped;      ///< They cross the clip plane, and the shader must cut them.
  Range instances;
};

struct SeenMirror {
  const Mirror* mirror;
  Range window;    ///< In `points`: a convex polygon on the screen around all that may show of it.
  double nearest;  ///< How far ahead that part begins.
  Range vertices;
};

/// A group of mirrors as one pass sees it.
struct Surface {
  const MirrorGroup* group;
  std::uint32_t seenBy;
  Range mirrors;
  double areaPixels;
  std::optional<std::uint32_t> reflection;  ///< The pass that it shows. With none it shows the plain colour.
  std::optional<std::uint32_t> beneath;     ///< The pass that shows through its water.
  Rect filled;                              ///< On the canvas. Elsewhere, its coating finds nothing in those two.
  Range vertices;
};

struct MirrorVertex {
  glm::vec3 position;  ///< In the clip cube of the pass's target.
  glm::u8vec4 color;   ///< As the canvas stores it.
};

struct Pass {
  /// What it draws for the background, under some tint.
  [[nodiscard]] Vec4 backgroundOf(const Vec4& background, const Vec3& under) const {
    return target.raw ? Vec4(0) : background * Vec4(under, 1);
  }

  View view;
  int bounces = 0;
  bool reflected = false;  ///< A look into water counts as a bounce, but reflects nothing.
  Vec3 tint{1};            ///< Of all mirrors on the way.

  // What it can see.
  std::optional<Plane> clipPlane;  ///< The mirror's, moved by its bias.
  std::array<Plane, 2> depthLimits{};
  double nearest = 0;  ///< No part of it starts less far ahead.
  Range outline;       ///< In `planes`: the sides of its region of the screen.
  Range windows;       ///< In `windows`: if there are any, it sees only through these parts of the outline.

  // Where it draws.
  Target target;
  PixelRect scissor{};
  int stencil = 0;  ///< How many direct mirrors deep it is within its target.
  Interval depthRange;
  Mat4 clipFromWorld{1};
  bool oblique = false;  ///< The near plane lies along the mirror.

  // What it draws.
  Range instances;
  Range batches;
  Range blended;             ///< More batches.
  double clipTolerance = 0;  ///< A clipped face this close to the clip plane lies in it.
  double filterReach = 0;    ///< How many texels past the mirror's visible part its texture is read.
  Range surfaces;
  Range drawOrder;        ///< In `drawOrder`: all surfaces but the plain ones.
  Range vertices;         ///< Of all opaque surfaces.
  Range plainVertices;    ///< Of those without a reflection.
  Rect mirrorDepthFirst;  ///< The part of the canvas in which its mirrors may hide anything.
  bool castsShadow = false;
};

/// The view straight up from a group of mirrors.
struct Shadow {
  std::uint32_t group;
  Plane plane;
  double height;  ///< At which things cast none any more.
  Pass pass;
};

struct Plan {
  Vec3 origin;        ///< Near the camera. Positions become floats only relative to it.
  List<Pass> passes;  ///< The camera's own comes first, and each comes after the one that sees it.
  Vec2 picture;       ///< The size of the camera's viewport.
  double time;
  TextureBudget textures;

  // These stay while the scene does.
  std::span<const MirrorGroup> groups;
  List<const Mesh*> meshes;
  Bounds content;      ///< Around all meshes.
  double contentSize;  ///< Across the largest mesh or prop. The lengths that a coating leaves open follow it.
  List<Shadow> shadows;
  bool shadowsAreNew;  ///< Only then do their passes have batches.

  List<Surface> surfaces;
  List<std::uint32_t> drawOrder;
  List<SeenMirror> mirrors;
  List<Vec2> points;
  List<Plane> planes;
  List<Range> windows;
  List<Batch> batches;
  List<Instance> instances;
  List<MirrorVertex> vertices;

  void clear();

  /// Then no mirror shows in another, and its passes are cropped to the meshes.
  [[nodiscard]] bool hasLoneMirror() const { return groups.size() == 1; }

  /// False only if nothing inside these bounds can show in the pass.
  [[nodiscard]] bool maySee(const Pass& pass, const Bounds& bounds) const;

  /// How far rounding to floats may move a point inside these bounds.
  [[nodiscard]] double roundingOf(const Bounds& bounds) const {
    return 4e-7 * (glm::distance(bounds.centre, origin) + bounds.radius);
  }
};

}  // namespace mw
