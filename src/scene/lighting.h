#pragma once

#include <array>

#include "gl/program.h"
#include "scene/plan.h"
#include "scene/scene.h"

namespace mw {

/// The features that the shaders of meshes, mirrors and the sky have in common.
enum SharedFeature : std::uint16_t {
  kLit = 1,
  kSun = 2,
  kStudio = 4,
  kPanorama = 8,
  kLamps = 16,
  kToneMapped = 32,
  kClipped = 64,
  kNormals = 128,
  kRawPasses = 256,
};
inline constexpr unsigned kFirstOwnFeature = 512;

consteval auto sharedFeaturesAnd(auto... own) {
  return gl::features("LIT", "SUN", "STUDIO", "PANORAMA", "LAMPS", "TONE_MAPPED", "CLIPPED", "NORMALS", "RAW_PASSES",
                      own...);
}

/// The bits of the features that are used, among those that follow one another from `first` on.
constexpr unsigned featuresFrom(unsigned first, std::initializer_list<bool> used) {
  unsigned features = 0;
  for (const bool each : used) {
    if (each) features |= first;
    first *= 2;
  }
  return features;
}

/// Those of a lit mesh's features that one with this shading has.
constexpr unsigned variantFor(unsigned lit, Shading shading) {
  if (shading == Shading::Unlit) return lit & (kToneMapped | kClipped | kRawPasses);
  return shading == Shading::Smooth ? lit | kNormals : lit;
}

/// A frame's light, as shaders/lighting.glsl and shaders/display.glsl take it.
class Lighting {
 public:
  static constexpr int kPanoramaUnit = 8;

  void prepare(const Scene& scene, const Plan& plan);

  [[nodiscard]] unsigned variant() const { return variant_; }
  [[nodiscard]] const SceneSettings& settings() const { return settings_; }
  void apply(const gl::Program& program, const Pass& pass) const;

 private:
  SceneSettings settings_;
  Vec3 origin_{0};
  unsigned variant_ = 0;
  int smoothLevel_ = 0;
  List<Vec4> lamps_;
};

}  // namespace mw
