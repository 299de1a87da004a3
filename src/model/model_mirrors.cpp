#include "math/transform.h"
#include "model/flat_face.h"
#include "model/model.h"

namespace mw {

Result<std::span<const Handle>> Model::addMirrors(std::string_view name, const MirrorFinish& finish) {
  struct Face {
    Mesh* mesh;
    std::shared_ptr<const MirrorOutline> outline;
    Mat4 meshFromOutline;
  };
  std::vector<Face> faces;
  for (Mesh& mesh : meshes) {
    const auto& part = static_cast<ModelPart&>(*mesh.part);
    if (std::string_view(asset_.nodes[mesh.node].name) != name &&
        std::string_view(asset_.materials[part.primitive().material].name) != name)
      continue;
    auto face = FlatFace::fit(mesh.part->triangles(), mesh.worldFromLocal, name);
    MW_TRY(face);
    const auto outline = std::make_shared<const MirrorOutline>(std::move(face->outline));
    faces.emplace_back(&mesh, outline, face->meshFromOutline);
    if (part.doubleSided) faces.emplace_back(&mesh, outline, face->meshFromOutline * scaling({1, 1, -1}));
  }
  if (faces.empty() || name.empty()) {
    return invalid(Text() << "name '" << name << "' is not that of a node with a mesh, or of a material in use");
  }

  newMirrors_.clear();
  for (const auto& [mesh, outline, meshFromOutline] : faces) {
    auto mirror = scene_.addMirror({{.matrix = mesh->worldFromLocal * meshFromOutline}, finish}, outline, mesh);
    if (!mirror) {
      for (const Handle added : newMirrors_) std::ignore = scene_.removeMirror(added);
      return std::unexpected(mirror.error());
    }
    newMirrors_.push_back(*mirror);
    attachments_.push_back({*mirror, mesh, meshFromOutline});
  }
  return newMirrors_;
}

}  // namespace mw
