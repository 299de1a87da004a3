#include "scene/planner.h"

#include <algorithm>
#include <cmath>

#include "testing/scenes.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr Vec3 kUp(0, 1, 0);
const CameraDesc kAbove{.position = {0, 4, 8}};

std::size_t meshesIn(const Plan& plan, const Pass& pass) {
  std::size_t count = 0;
  for (const Batch& batch : pass.batches.of(plan.batches)) count += batch.instances.count;
  return count;
}

void addCorridor(Studio& studio, const MirrorFinish& finish = {}) {
  studio.addRectangle({4, 4}, {.position = {0, 0, -4}}, finish);
  studio.addRectangle({4, 4}, {.position = {0, 0, 6}, .normal = Vec3(0, 0, -1)}, finish);
}

TEST_CASE("facing mirrors give one more pass for each bounce, and the last shows a plain mirror") {
  Studio studio;
  addCorridor(studio);
  for (int bounces = 0; bounces <= 8; ++bounces) {
    const Plan& plan = studio.plan({}, {.maxBounces = bounces});
    REQUIRE(plan.passes.size() == static_cast<std::size_t>(bounces) + 1);
    CHECK(plan.passes.back().view.mirrored == (bounces % 2 == 1));
    CHECK(plan.passes.back().plainVertices.count == 6);
    for (int i = 1; i <= bounces; ++i)
      CHECK(plan.passes[i].depthRange.high <= plan.passes[i - 1].depthRange.low + 1e-15);
  }
}

TEST_CASE("a mirror that faces away, or is out of sight, costs nothing") {
  Studio studio;
  studio.addRectangle({4, 4}, {.normal = Vec3(0, 0, -1)});
  studio.addRectangle({4, 4}, {.position = {50, 0, 0}});
  studio.addRectangle({4, 4}, {.scale = Vec3(0)});
  CHECK(studio.plan({}).surfaces.empty());
}

TEST_CASE("an orthographic camera goes by its direction, not by its position") {
  Studio studio;
  studio.addRectangle({2, 2}, {.position = {1, 0, 0}, .normal = Vec3(1, 0, 0.1)});
  CHECK(studio.plan({}).passes.size() == 1);
  CHECK(studio.plan({.type = CameraType::Orthographic}).passes.size() == 2);
}

TEST_CASE("64 coplanar tiles share one pass, also when their matrices were rounded to floats") {
  Studio studio;
  const Mat4 tilt = must(worldFromLocal({.position = {0.3, -0.2, 0.1}, .rotation = {-70, 10, 20}}));
  for (int i = 0; i < 64; ++i) {
    studio.addRectangle({0.5, 0.5},
                        {.matrix = Mat4(glm::mat4(tilt * translation(0.5 * Vec3(i % 8 - 4, (i >> 3) - 4, 0))))});
  }
  const Plan& plan = studio.plan(kAbove);
  CHECK(plan.passes.size() == 2);
  CHECK(plan.mirrors.size() == 64);
}

TEST_CASE("in a drum of eight mirrors the budget holds, and goes to the largest") {
  Studio studio;
  for (int i = 0; i < 8; ++i) {
    const Vec2 out = unitVector(45 * i);
    studio.addRectangle({5, 5}, {.position = 6.0 * Vec3(out.x, 0, out.y), .normal = -Vec3(out.x, 0, out.y)});
  }
  const Plan& plan = studio.plan({.position = {1, 0, 3}}, {.maxBounces = 30, .maxPasses = 40});
  CHECK(plan.passes.size() == 41);
  Interval reflecting;
  Interval plain;
  for (const Surface& surface : plan.surfaces)
    (surface.reflection ? reflecting : plain).include({surface.areaPixels, surface.areaPixels});
  CHECK(plain.high > 0);
  CHECK(plain.high <= reflecting.low + 1e-6);
}

TEST_CASE("a reflection draws only what its outline shows, and clips only what crosses the plane") {
  Studio studio;
  must(studio.scene.addMirror({.placement = {.normal = kUp}}, {.type = ShapeType::Circle, .radius = 2}));
  studio.addBox({.position = {0, 0.5, 0}});                          // stands on it
  studio.addBox({.position = {0.5, 0, 0}});                          // crosses it
  studio.addBox({.position = {0, -0.5, 0}, .scale = {9, 1, 9}});     // the floor that it is flush with
  studio.addBox({.position = {1.9, 0.1, 1.9}, .scale = Vec3(0.1)});  // in its box on the screen, but outside the circle
  const Plan& plan = studio.plan(kAbove);
  REQUIRE(plan.passes.size() == 2);
  CHECK(plan.passes[0].batches.count == 1);
  CHECK(meshesIn(plan, plan.passes[0]) == 4);
  CHECK(meshesIn(plan, plan.passes[1]) == 2);
  CHECK(std::ranges::count(plan.batches, true, &Batch::clipped) == 1);
  CHECK(meshesIn(plan, studio.plan(kAbove, {.clipping = false}).passes[1]) == 3);
}

TEST_CASE("a texture is cropped to its mirror, and has an oblique near plane unless the eye grazes it") {
  Studio studio;
  studio.addRectangle({2, 2}, {.normal = kUp}, {.resolution = 0.5, .clipBias = 0.25});
  studio.addBox({});
  const Plan& plan = studio.plan(kAbove);
  const Pass& pass = plan.passes[1];
  CHECK(pass.oblique);
  CHECK(pass.target.texels.size.x < 80);
  CHECK(transformPoint(pass.clipFromWorld, {0, -0.24, 0}).z > -1);
  CHECK(transformPoint(pass.clipFromWorld, {0, -0.5, 0}).z < -1);
  CHECK(plan.textures.nesting == 1);

  Studio low;
  low.addRectangle({20, 20}, {.normal = kUp}, {.resolution = 1});
  low.addBox({});
  const Plan& grazing = low.plan({.position = {0, 0.01, 8}});
  CHECK(!grazing.passes[1].oblique);
}

TEST_CASE("a lone mirror draws only where its content shows, and water looks beneath only if anything is there") {
  Studio studio;
  studio.addRectangle({40, 40}, {.normal = kUp}, {.coating = Coating::of(FinishPreset::Water)});
  studio.addBox({.position = {0, 0.5, 0}});
  const Plan& plan = studio.plan(kAbove);
  REQUIRE(plan.passes.size() == 2);
  CHECK(plan.passes[1].target.texels.size.x < kCanvas.x / 4);
  CHECK(studio.plan(kAbove, {.sky = true}).passes[1].target.texels.size.x >= kCanvas.x);
  studio.addBox({.position = {0, -2, 0}});
  CHECK(studio.plan(kAbove).passes.size() == 3);
}

TEST_CASE("a bed is cropped to what is sunk, also under a sky") {
  Studio studio;
  studio.addRectangle({40, 40}, {.normal = kUp}, {.coating = Coating::of(FinishPreset::Water)});
  studio.addBox({.position = {-2, 1, 0}, .scale = Vec3(1.5)});
  studio.addBox({.position = {3, -1, 0}, .scale = Vec3(0.3)});
  for (const bool sky : {false, true}) {
    const Plan& plan = studio.plan(kAbove, {.sky = sky});
    const Target& bed = plan.passes[must(plan.surfaces[0].beneath)].target;
    CHECK(bed.texels.size.x < kCanvas.x / 12);
    CHECK(bed.texels.origin.x > kCanvas.x / 2);
  }
}

TEST_CASE("the rectangle around some bounds holds all of their corners") {
  Random random(15);
  int finite = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Studio studio;
    studio.addBox({.position = random.vec3(6), .rotation = random.vec3(180), .scale = random.vec3(4)});
    const auto type = random.coin() ? CameraType::Perspective : CameraType::Orthographic;
    const Plan& plan = studio.plan({.type = type, .position = random.vec3(9)});
    const View& view = plan.passes[0].view;
    const Rect rect = view.rectAround(plan.meshes[0]->bounds).grown(1e-6);
    if (rect.size().x == kInfinity) continue;
    ++finite;
    for (const glm::vec3& corner : studio.scene.trianglesOf(*plan.meshes[0]).positions) {
      const Vec2 seen = view.project(plan.meshes[0]->worldFromLocal * Vec4(corner, 1));
      CHECK(seen == glm::clamp(seen, rect.low, rect.high));
    }
  }
  CHECK(finite > 120);
}

TEST_CASE("each kind of mesh is one batch, front to back within a hundredth") {
  Random random(16);
  Studio studio;
  for (int i = 0; i < 900; ++i)
    studio.addBox({.position = random.vec3(1) * Vec3(1, 1, 40), .scale = Vec3(i % 3 == 0 ? -1 : 1)});
  const Plan& plan = studio.plan({.position = {0, 0, 50}});
  REQUIRE(plan.batches.size() == 2);
  CHECK(meshesIn(plan, plan.passes[0]) == 900);
  for (const Batch& batch : plan.batches) {
    double farthest = 0;
    for (const Instance& instance : batch.instances.of(plan.instances)) {
      const double far = instance.mesh->bounds.distancesFrom(plan.passes[0].view.ahead).high;
      CHECK(instance.mesh->mirrored == batch.mesh->mirrored);
      CHECK(far > 0.99 * farthest);
      farthest = std::max(farthest, far);
    }
  }
}

TEST_CASE("textures nest as deep as there are targets, and deeper mirrors go on directly") {
  Studio studio;
  addCorridor(studio, {.resolution = 1});
  const Plan& plan = studio.plan({}, {.maxBounces = 5});
  REQUIRE(plan.passes.size() == 6);
  CHECK(plan.passes[3].target.nesting == 3);
  CHECK(plan.passes[5].target.nesting == 3);
  CHECK(plan.passes[5].stencil == 2);
}

TEST_CASE("an eye that sweeps through the plane gives no NaN") {
  for (const auto resolution : {std::optional<double>(), std::optional(1.0)}) {
    Studio studio;
    studio.addRectangle({1e6, 1e6}, {.normal = kUp}, {.resolution = resolution});
    studio.addBox({});
    for (const double height : {1e-3, 1e-9, 1e-300, 0.0, -1e-3}) {
      const Plan& plan = studio.plan({.position = {0, height, 5}, .far = kInfinity});
      for (const Pass& pass : plan.passes) CHECK(std::isfinite(gap(pass.clipFromWorld, Mat4(1))));
      for (const MirrorVertex& vertex : plan.vertices) CHECK(std::isfinite(glm::length(vertex.position)));
    }
  }
}

/// Where a ray meets the front of the unit square, or enters the unit box, that a matrix places.
double distanceTo(const Ray& ray, const Mat4& worldFromLocal, bool isSquare) {
  const Mat4 localFromWorld = glm::inverse(worldFromLocal);
  const Vec3 origin = transformPoint(localFromWorld, ray.origin);
  const Vec3 heading = Mat3(localFromWorld) * ray.direction;
  const Vec3 half(0.5, 0.5, isSquare ? 0 : 0.5);
  const Vec3 enter = glm::min((-half - origin) / heading, (half - origin) / heading);
  const Vec3 leave = glm::max((-half - origin) / heading, (half - origin) / heading);
  const double distance = std::max({enter.x, enter.y, enter.z});
  const bool hits =
      distance > 1e-6 && distance <= std::min({leave.x, leave.y, leave.z}) && (!isSquare || heading.z < 0);
  return hits ? distance : kInfinity;
}

/// Bounces a ray through the scene, and checks that the plan draws each thing that it meets. Returns the bounces.
int followRay(const Scene& scene, const Plan& plan, Ray ray) {
  const Pass* pass = plan.passes.data();
  while (pass->bounces < scene.settings().maxBounces) {
    const auto toMesh = [&](const Mesh& mesh) { return distanceTo(ray, mesh.worldFromLocal, false); };
    const auto toMirror = [&](const Mirror& mirror) {
      return distanceTo(ray, must(worldFromLocal(mirror.desc.placement)), true);
    };
    auto meshes = scene.meshes().objects();
    auto mirrors = scene.mirrors().objects();
    const Mesh& mesh = *std::ranges::min_element(meshes, {}, toMesh);
    const Mirror& mirror = *std::ranges::min_element(mirrors, {}, toMirror);
    if (toMesh(mesh) < toMirror(mirror)) {
      CHECK(std::ranges::any_of(pass->batches.of(plan.batches), [&](const Batch& batch) {
        return std::ranges::contains(batch.instances.of(plan.instances), &mesh, &Instance::mesh);
      }));
      const Vec3 inCube = transformPoint(pass->clipFromWorld, ray.origin + toMesh(mesh) * ray.direction);
      CHECK(gap(inCube, glm::clamp(inCube, -1.0, 1.0)) == 0);
      break;
    }
    if (toMirror(mirror) == kInfinity) break;

    const auto surfaces = pass->surfaces.of(plan.surfaces);
    const auto surface = std::ranges::find_if(surfaces, [&](const Surface& each) {
      return std::ranges::contains(each.mirrors.of(plan.mirrors), &mirror, &SeenMirror::mirror);
    });
    pass = &plan.passes[must(surface == surfaces.end() ? std::nullopt : surface->reflection)];
    ray = {ray.origin + toMirror(mirror) * ray.direction, glm::reflect(ray.direction, Vec3(must(mirror.plane)))};
  }
  return pass->bounces;
}

TEST_CASE("whatever a traced ray meets, the plan draws") {
  Random random(12);
  int deepRays = 0;
  for (int trial = 0; trial < 24; ++trial) {
    const Vec3 centre(trial % 4 == 0 ? 3e6 : 0);
    Studio studio;
    for (int i = 0; i < 12; ++i)
      studio.addBox({.position = centre + random.vec3(4), .rotation = random.vec3(180), .scale = random.vec3(1.5)});
    for (int i = 0; i < 6; ++i) {
      const Vec3 out = glm::normalize(random.vec3(1));
      studio.addRectangle(
          {1, 1},
          {.position = centre + 5.0 * out, .normal = random.vec3(0.3) - out, .scale = {random.coin() ? 9 : -9, 8, 1}},
          {.resolution = random.coin() ? std::optional(0.7) : std::nullopt});
    }
    const CameraDesc desc{.type = random.coin() ? CameraType::Perspective : CameraType::Orthographic,
                          .position = centre + random.vec3(3),
                          .target = centre + random.vec3(3),
                          .fov = 80,
                          .reversedDepth = random.coin()};
    const Plan& plan = studio.plan(desc, {.maxBounces = 4, .maxPasses = 4096});
    const Camera camera = must(Camera::create(desc, kCanvas));
    for (int i = 0; i < 100; ++i)
      deepRays += static_cast<int>(followRay(studio.scene, plan, camera.ray(kCanvas * (0.5 + random.vec2(0.5)))) >= 2);
  }
  CHECK(deepRays > 200);
}

}  // namespace
}  // namespace mw::testing
