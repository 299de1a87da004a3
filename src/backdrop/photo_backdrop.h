#pragma once

#include "backdrop/photo_drawer.h"
#include "backdrop/staging_editor.h"
#include "scene/scene.h"

namespace mw {

/// A photo behind a scene, whose camera it keeps in register.
class PhotoBackdrop final : public Backdrop {
 public:
  explicit PhotoBackdrop(Scene& scene) : scene_(scene) {}
  ~PhotoBackdrop() override;
  PhotoBackdrop(const PhotoBackdrop&) = delete;
  PhotoBackdrop& operator=(const PhotoBackdrop&) = delete;

  [[nodiscard]] const Staging& staging() const { return staging_; }
  Result<> set(const BackdropDesc& desc);

  /// Brings the scene's camera and the editor up to date for a canvas.
  StagingEditor& follow(glm::ivec2 canvasSize);

  Result<FrameStats> render(SceneRenderer& renderer, glm::ivec2 canvasSize) override;
  Result<FrameStats> renderTile(SceneRenderer& renderer, glm::ivec2 pictureSize, const PixelRect& tile) override;
  [[nodiscard]] Vec2 size() const override { return staging_.desc().photo.imageSize; }
  void releaseGpu() override { drawer_.reset(); }

 private:
  void pinCamera(glm::ivec2 viewport, const Fit& viewportFromPhoto);
  [[nodiscard]] PhotoDrawer::Photo photo() const { return {texture_, size(), scene_.settings().background}; }
  PhotoDrawer& drawer() { return drawer_ ? *drawer_ : drawer_.emplace(); }

  Scene& scene_;
  Texture* texture_ = nullptr;
  Staging staging_;
  StagingEditor editor_{staging_};
  std::optional<PhotoDrawer> drawer_;
};

}  // namespace mw
