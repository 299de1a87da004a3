#include "scene/lighting.h"

#include <numbers>

namespace mw {

void Lighting::prepare(const Scene& scene, const Plan& plan) {
  settings_ = scene.settings();
  origin_ = plan.origin;
  lamps_.clear();
  for (const auto& prop : scene.props().objects()) prop->appendLamps(origin_, lamps_);

  variant_ = kLit;
  if (plan.textures.coated) variant_ |= kRawPasses;
  if (settings_.sun) variant_ |= kSun;
  if (!lamps_.empty()) variant_ |= kLamps;
  if (settings_.toneMapping == ToneMapping::Neutral) variant_ |= kToneMapped;
  if (settings_.environment == Environment::Studio) variant_ |= kStudio;
  if (Panorama* panorama = scene.panorama()) {
    variant_ |= kPanorama;
    glActiveTexture(GL_TEXTURE0 + kPanoramaUnit);
    smoothLevel_ = panorama->bind();
  }
}

void Lighting::apply(const gl::Program& program, const Pass& pass) const {
  program.set("eye", translation(-origin_) * pass.view.eye);
  program.set("tint", pass.tint * settings_.exposure);
  program.setFlag("raw", pass.target.raw);
  program.set("ambientRadiance", settings_.ambient / std::numbers::pi);
  if (const auto& sun = settings_.sun) program.set("sun", Vec4(-glm::normalize(sun->direction), sun->intensity));
  if ((variant_ & kPanorama) != 0) {
    program.setInteger("panorama", kPanoramaUnit);
    program.set("smoothLevel", smoothLevel_);
  }
  if (!lamps_.empty()) {
    program.set("lamps", lamps_);
    program.setInteger("lampVectors", static_cast<int>(lamps_.size()));
  }
}

}  // namespace mw
