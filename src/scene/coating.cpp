#include "scene/coating.h"

#include "base/check.h"

namespace mw {

Coating Coating::of(FinishPreset preset) {
  Coating coating;
  switch (preset) {
    case FinishPreset::Mirror: break;
    case FinishPreset::Polished:
      coating.roughness = 0.2;
      coating.reflectivity = 0.15;
      coating.shadow = 0.8;
      break;
    case FinishPreset::Invisible:
      coating.roughness = 0.15;
      coating.reflectivity = 0.35;
      coating.opacity = 0;
      coating.shadow = 0.6;
      coating.fade = true;
      coating.rimFade = 0.5;
      break;
    case FinishPreset::Water:
      coating.reflectivity = 0.08;
      coating.color = {0.01, 0.1, 0.14};
      coating.water = true;
      break;
  }
  return coating;
}

Result<> validate(const Coating& coating) {
  Check check;
  for (int i = 0; i < 3; ++i) check.notNegative("color", coating.color[i]);
  return check.between("roughness", coating.roughness, 0, 1)
      .between("reflectivity", coating.reflectivity, 0, 1)
      .between("opacity", coating.opacity, 0, 1)
      .finite("normalScale", coating.normalScale)
      .positive("textureSize", coating.textureSize.value_or(1))
      .between("shadow", coating.shadow, 0, 1)
      .positive("shadowHeight", coating.shadowHeight.value_or(1))
      .positive("fadeHeight", coating.fadeHeight.value_or(1))
      .between("rimFade", coating.rimFade, 0, 1)
      .positive("clarity", coating.clarity.value_or(1))
      .positive("rippleLength", coating.rippleLength.value_or(1))
      .notNegative("rippleHeight", coating.rippleHeight.value_or(0))
      .notNegative("rippleSpeed", coating.rippleSpeed)
      .result();
}

}  // namespace mw
