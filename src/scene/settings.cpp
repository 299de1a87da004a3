#include "scene/settings.h"

#include "base/check.h"

namespace mw {

Result<> validate(const SceneSettings& settings) {
  const Sun sun = settings.sun.value_or(Sun{});
  Check check;
  for (int i = 0; i < 4; ++i) check.notNegative("background", settings.background[i]);
  for (int i = 0; i < 3; ++i) check.notNegative("plainColor", settings.plainColor[i]);
  return check.notNegative("maxBounces", settings.maxBounces)
      .atMost("maxBounces", settings.maxBounces, SceneSettings::kMaxBounces)
      .notNegative("maxPasses", settings.maxPasses)
      .atMost("maxPasses", settings.maxPasses, SceneSettings::kMaxPasses)
      .finite("sun.direction", sun.direction)
      .that(glm::length(sun.direction) > 0, "sun.direction must not be zero")
      .notNegative("sun.intensity", sun.intensity)
      .notNegative("ambient", settings.ambient)
      .notNegative("exposure", settings.exposure)
      .result();
}

}  // namespace mw
