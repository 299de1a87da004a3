#pragma once

#include <cstdint>
#include <optional>

#include "base/result.h"
#include "math/types.h"

namespace mw {

enum class Environment : std::uint8_t { Studio, None, Panorama };
enum class ToneMapping : std::uint8_t { Neutral, None };

struct Sun {
  Vec3 direction{0, -1, 0};
  double intensity = 1;
};

/// `mw_scene_desc` in mirrorwarp.h documents the fields.
struct SceneSettings {
  static constexpr int kMaxBounces = 128;
  static constexpr int kMaxPasses = 4096;

  [[nodiscard]] bool showsSky() const { return sky && environment != Environment::None; }

  Vec4 background{0};
  int maxBounces = 4;
  int maxPasses = 64;
  Vec3 plainColor{0.18};
  bool clipping = true;
  std::optional<Sun> sun;
  double ambient = 0;
  Environment environment = Environment::Studio;
  bool sky = false;
  double exposure = 1;
  ToneMapping toneMapping = ToneMapping::Neutral;
};

Result<> validate(const SceneSettings& settings);

}  // namespace mw
