#include "input/editor.h"

#include "input/editor_overlay.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

using enum PointerPhase;

constexpr Vec2 kSize(600, 400);
constexpr Quad kStart{{{100, 100}, {300, 100}, {300, 300}, {100, 300}}};

/// One sheet on a stage whose units are CSS pixels, at two canvas pixels each.
struct Desk {
  Workspace workspace() { return {sheets, kSize, 2.0 * kSize, settings}; }

  InputOutcome touch(PointerPhase phase, const Vec2& at, int id = 0) {
    return editor.pointer({phase, PointerKind::Touch, id, 0, false, at, kSize}, workspace());
  }
  InputOutcome drag(const Vec2& from, const Vec2& to) {
    touch(Down, from);
    touch(Move, to);
    return touch(Up, to);
  }
  InputOutcome press(Key key, bool shift = false) { return editor.key({key, shift}, workspace()); }
  Vec2 onStage(const Vec2& at) { return workspace().canvasFromStage().undo(2.0 * at); }

  Sheet sheet{.corners = kStart};
  std::array<EditableSheet, 1> sheets{{{1, &sheet}}};
  EditorSettings settings{.editable = true, .pixelRatio = 2};
  Editor editor;
};

TEST_CASE_FIXTURE(Desk, "a corner, an edge and the whole sheet move by as much as the pointer") {
  CHECK(drag({310, 290}, {330, 295}).committed);
  CHECK(sheet.corners[2] == Vec2(320, 305));
  drag({150, 104}, {150, 84});
  CHECK(sheet.corners == Quad{{{100, 80}, {300, 80}, {320, 305}, {100, 300}}});
  drag({200, 200}, {210, 200});
  CHECK(sheet.corners == Quad{{{110, 80}, {310, 80}, {330, 305}, {110, 300}}});
}

TEST_CASE_FIXTURE(Desk, "a tap, and a drag that Escape ends, commit nothing") {
  CHECK(!drag({300, 300}, {300, 300}).committed);
  touch(Down, {300, 300});
  touch(Move, {350, 350});
  CHECK(!press(Key::Escape).committed);
  CHECK(!touch(Up, {350, 350}).committed);
  CHECK(sheet.corners == kStart);
}

TEST_CASE_FIXTURE(Desk, "the handle of a corner that is off the canvas waits at the edge") {
  sheet.corners[0] = {-50, 120};
  drag({5, 120}, {105, 120});
  CHECK(sheet.corners[0] == Vec2(50, 120));
}

TEST_CASE_FIXTURE(Desk, "a second finger turns a drag of the sheet into a pinch, which keeps the stage under both") {
  touch(Down, {200, 200});
  touch(Move, {205, 200});
  touch(Down, {405, 200}, 1);
  touch(Move, {105, 200});
  CHECK(touch(Move, {555, 200}, 1).viewMoved);
  CHECK(settings.view.zoom == doctest::Approx(2.25));
  CHECK(gap(onStage({555, 200}), Vec2(405, 200)) < 1e-9);
  touch(Up, {105, 200});
  CHECK(!touch(Up, {555, 200}, 1).committed);
  CHECK(sheet.corners == kStart);
}

TEST_CASE_FIXTURE(Desk, "the wheel zooms about the pointer, a drag beside the sheet pans, and 0 resets both") {
  touch(Down, {500, 50});
  CHECK(!touch(Up, {450, 50}).viewMoved);
  Editor::wheel({.position = {400, 150}, .viewSize = kSize}, -700, workspace());
  CHECK(settings.view.zoom > 4);
  CHECK(gap(onStage({400, 150}), Vec2(400, 150)) < 1e-9);
  drag({400, 150}, {380, 190});
  CHECK(gap(onStage({380, 190}), Vec2(400, 150)) < 1e-9);
  press(Key::Zero);
  CHECK(settings.view == StageView{});
}

TEST_CASE_FIXTURE(Desk, "a nudge is a stage unit, ten with Shift, and a CSS pixel when zoomed in") {
  editor.select({1, GripPart::Corner, 1});
  press(Key::Right);
  press(Key::Up, true);
  settings.view.zoom = 4;
  press(Key::Left);
  CHECK(sheet.corners[1] == Vec2(300.75, 90));
}

TEST_CASE_FIXTURE(Desk, "taps trace a mask, a tap on its outline splits that edge, and Delete takes a point out") {
  settings.tool = Tool::Mask;
  for (const Vec2& point : {Vec2(50, 50), Vec2(250, 50), Vec2(250, 250), Vec2(150, 52)})
    CHECK(drag(point, point).committed);
  CHECK(sheet.mask == std::vector<Vec2>{{50, 50}, {150, 52}, {250, 50}, {250, 250}});
  press(Key::Delete);
  CHECK(sheet.mask == std::vector<Vec2>{{50, 50}, {250, 50}, {250, 250}});
  touch(Down, {500, 300});
  touch(Down, {400, 300}, 1);
  CHECK(sheet.mask.size() == 3);
}

TEST_CASE_FIXTURE(Desk, "a mesh point follows the pointer, and the corners stay") {
  settings.tool = Tool::Mesh;
  sheet.mesh = must(ControlMesh::create({3, 3}, std::nullopt));
  drag({205, 200}, {225, 160});
  CHECK(gap(must(sheet.mesh).points[4], Vec2(0.6, 0.3)) < 1e-12);
  CHECK(sheet.corners == kStart);
}

TEST_CASE_FIXTURE(Desk, "wherever a corner is held, the loupe shows it, stays on the canvas and clears the finger") {
  Random random(39);
  CHECK(!overlayOf(editor, workspace()).loupe);
  touch(Down, kStart[0]);
  for (int i = 0; i < 200; ++i) {
    const Vec2 at = glm::clamp(0.5 * kSize + random.vec2(350), Vec2(0), kSize);
    touch(Move, at);
    const Overlay::Loupe loupe = must(overlayOf(editor, workspace()).loupe);
    CHECK(gap(loupe.subject, 2.0 * at) < 1e-9);
    CHECK(gap(loupe.centre, 2.0 * at) - loupe.radius > 2 * 40);
    CHECK(loupe.centre == glm::clamp(loupe.centre, Vec2(loupe.radius), 2.0 * kSize - loupe.radius));
  }
}

TEST_CASE_FIXTURE(Desk, "any run of events, with the sheet changed under them, leaves it whole") {
  Random random(40);
  for (int i = 0; i < 4000; ++i) {
    touch(static_cast<PointerPhase>(random.below(4)), 200.0 + random.vec2(130), random.below(3));
    if (random.below(5) == 0) press(static_cast<Key>(random.below(9)));
    if (random.below(20) == 0) settings.tool = static_cast<Tool>(random.below(3));
    if (random.below(40) == 0) {
      sheet = {.corners = kStart, .mesh = must(ControlMesh::create({2 + random.below(3), 2}, std::nullopt))};
    }
    CHECK(workspace().has(editor.selection(workspace())));
    CHECK(validate(sheet.mesh.value_or(must(ControlMesh::create({2, 2}, std::nullopt)))));
  }
}

}  // namespace
}  // namespace mw::testing
