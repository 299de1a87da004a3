#include "scene/pick.h"

#include "math/polygon.h"

namespace mw {
namespace {

bool mayMeet(const Ray& ray, const Bounds& bounds, double within) {
  const Vec3 offset = bounds.centre - ray.origin;
  return glm::length(glm::cross(offset, ray.direction)) <= bounds.radius &&
         std::abs(glm::dot(offset, ray.direction) - 0.5 * within) <= 0.5 * within + bounds.radius;
}

bool covers(const MirrorOutline& outline, const Vec2& point) {
  if (outline.type == ShapeType::Circle) return glm::length(point) <= outline.bounds.radius;
  if (outline.type == ShapeType::Rectangle) return contains(outline.hull, point);
  for (std::size_t i = 0; i < outline.triangles.size(); i += 3) {
    if (contains(std::span(outline.triangles).subspan(i, 3), point)) return true;
  }
  return false;
}

/// (u, v, t) of corner + u · a + v · b = origin + t · direction.
Vec3 solve(const Ray& ray, const Vec3& corner, const Vec3& a, const Vec3& b) {
  const Vec3 offset = ray.origin - corner;
  const Vec3 normal = glm::cross(a, b);
  const Vec3 swept = glm::cross(offset, ray.direction);
  return Vec3(glm::dot(b, swept), -glm::dot(a, swept), glm::dot(offset, normal)) / -glm::dot(ray.direction, normal);
}

void meetMesh(const Ray& ray, const Mesh& mesh, const Triangles& triangles, double from, Hit& nearest) {
  const auto corner = [&](std::size_t i) {
    return Vec3(mesh.worldFromLocal * Vec4(triangles.positions[triangles.indices[i]], 1));
  };
  // Nearly every triangle lies wholly to one side of a plane that holds the ray, which shows without moving it.
  const Plane across = planeThrough(ray.origin, glm::cross(ray.direction, Vec3(0.28, 0.53, 0.8)));
  const Plane local = across * mesh.worldFromLocal;
  const double slack = 1e-12 * (glm::length(ray.origin) + glm::length(mesh.bounds.centre) + mesh.bounds.radius);
  for (std::size_t i = 0; i < triangles.indices.size(); i += 3) {
    int sides = 0;
    for (std::size_t each = i; each < i + 3; ++each) {
      const glm::vec3& point = triangles.positions[triangles.indices[each]];
      const double side = local.x * point.x + local.y * point.y + local.z * point.z + local.w;
      sides += static_cast<int>(side > slack) - static_cast<int>(side < -slack);
    }
    if (std::abs(sides) == 3) continue;
    const Vec3 first = corner(i);
    const Vec3 a = corner(i + 1) - first;
    const Vec3 b = corner(i + 2) - first;
    const Vec3 at = solve(ray, first, a, b);
    const bool meets = at.x >= 0 && at.y >= 0 && at.x + at.y <= 1 && at.z > from && at.z < nearest.distance;
    if (!meets) continue;
    const Vec3 normal = glm::normalize(glm::cross(a, b));
    const bool counterClockwise = glm::dot(normal, ray.direction) < 0;
    const bool doubleSided = mesh.part != nullptr && mesh.part->doubleSided;
    if (counterClockwise == mesh.mirrored && !doubleSided) continue;
    nearest = {
        .object = mesh.owner, .node = mesh.node, .normal = counterClockwise ? normal : -normal, .distance = at.z};
  }
}

}  // namespace

List<Hit> pick(const Scene& scene, Ray ray) {
  // A mirror wins against a face that is flush with it, and its reflection starts past that face.
  constexpr double kFlush = 1e-6;
  List<const Mesh*> meshes;
  scene.gatherMeshes(meshes);
  List<Hit> hits;
  double travelled = 0;
  for (int bounces = 0; bounces <= scene.settings().maxBounces; ++bounces) {
    Hit nearest{.distance = 1e30};
    for (const Mesh* mesh : meshes) {
      if (!mesh->showsIn(bounces > 0) || !mayMeet(ray, mesh->bounds, nearest.distance)) continue;
      meetMesh(ray, *mesh, scene.trianglesOf(*mesh), kFlush * travelled, nearest);
    }
    for (const auto& [handle, mirror] : scene.mirrors().entries()) {
      if (!mirror->plane || glm::dot(Vec3(*mirror->plane), ray.direction) >= 0) continue;
      const Mat3& axes = mirror->worldFromOutline;
      const Vec3 at = solve(ray, axes[2], axes[0], axes[1]);
      if (at.z > 0 && at.z <= nearest.distance * (1 + kFlush) && covers(*mirror->outline, at)) {
        nearest = {.object = handle, .isMirror = true, .normal = *mirror->plane, .distance = at.z};
      }
    }
    if (nearest.object == 0) break;

    nearest.point = ray.origin + nearest.distance * ray.direction;
    nearest.distance = travelled += nearest.distance;
    hits.push_back(nearest);
    if (!nearest.isMirror) break;
    ray = {nearest.point, glm::reflect(ray.direction, nearest.normal)};
  }
  return hits;
}

}  // namespace mw
