#include "scene/coat_drawer.h"

#include <cmath>
#include <numbers>

#include "scene/blur_pyramid.h"
#include "shaders.h"

namespace mw {
namespace {

constexpr auto kFeatures = sharedFeaturesAnd("EMPTY", "BY_HEIGHT", "ROUGH", "BENT", "COLOR_MAP", "NORMAL_MAP", "SHADOW",
                                             "RIM", "WATER", "RIPPLES");

unsigned variantOf(const Coating& coating, const Lighting& lighting, bool empty) {
  return lighting.variant() |
         featuresFrom(kFirstOwnFeature, {empty, coating.roughness > 0 || coating.fade, coating.roughness > 0,
                                         coating.bends(), coating.texture != 0, coating.normalMap != 0,
                                         coating.shadow > 0, coating.rimFade > 0, coating.water, coating.hasRipples()});
}

void setCoating(const gl::Program& program, const Plan& plan, const Coating& coating) {
  constexpr double kSlowestWavesPerSecond = 0.006;
  const double length = coating.rippleLength.value_or(plan.contentSize / 3);
  const double steepness = std::numbers::pi * coating.rippleHeight.value_or(length / 70) / length;
  const double phase = glm::fract(plan.time * coating.rippleSpeed * kSlowestWavesPerSecond);
  program.set("ripples", Vec3(1 / length, steepness, phase));
  program.set("base", Vec4(coating.color, coating.opacity));
  program.set("reflectances", Vec2(coating.reflectivity, coating.fresnel ? 1 : coating.reflectivity));
  program.set("roughness", coating.roughness);
  program.set("shadowStrength", coating.shadow);
  program.set("clarity", coating.clarity.value_or(plan.contentSize / 2));
}

void setReflection(const gl::Program& program, const Plan& plan, const Surface& surface, const Pass& reflection) {
  const Target& from = plan.passes[surface.seenBy].target;
  const Target& to = reflection.target;
  const Vec2 origin = to.texels.origin;
  const double ratio = to.resolution / from.resolution;
  program.set("texelFromFragment", Vec3(Vec2(from.texels.origin) * ratio - origin, ratio));
  program.set("picture", Vec4(-origin, plan.picture * to.resolution - origin));
  program.set("mostBend",
              Vec2(plan.contentSize / 3, widestBend(surface.group->finish.coating, plan.picture.y) * to.resolution));

  // Square to the view, the screen's own axes turn directions into texels.
  const View& view = plan.passes[surface.seenBy].view;
  Mat3 across(0);
  for (int i = 0; i < 2; ++i) {
    const Vec3 axis(row(view.screenFromWorld, i));
    across[i] = glm::normalize(axis - Vec3(view.ahead) * glm::dot(axis, Vec3(view.ahead)));
  }
  program.set("texelsFromTurn", glm::transpose(across));
}

void setMirror(const gl::Program& program, const Plan& plan, const Pass& pass, const MirrorGroup& group,
               const Mirror& mirror) {
  Mat3 clipFromOutline;
  for (int i = 0; i < 3; ++i) {
    const Vec4 clip = pass.clipFromWorld * Vec4(mirror.worldFromOutline[i], i == 2 ? 1 : 0);
    clipFromOutline[i] = {clip.x, clip.y, clip.w};
  }
  program.set("outlineFromClip", glm::inverse(clipFromOutline));
  Mat3 nearby = mirror.worldFromOutline;
  nearby[2] -= plan.origin;
  program.set("nearbyFromOutline", nearby);
  program.set("axes", Mat3(glm::normalize(nearby[0]), glm::normalize(nearby[1]), Vec3(group.plane)));

  const Coating& coating = group.finish.coating;
  const Bounds& box = mirror.outline->bounds;
  const Vec2 half(box.halfAxes[0].x, box.halfAxes[1].y);
  const Vec2 repeats = 1.0 / (coating.textureSize ? Vec2(*coating.textureSize) : 2.0 * half);
  program.set("box", Vec4(Vec2(box.centre), 1.0 / half));
  program.set("mapping", Vec3(repeats.x, -repeats.y, coating.normalScale));
  program.set("rim", Vec2(coating.rimFade, mirror.outline->type == ShapeType::Circle));
  for (int i = 0; i < 2; ++i) {
    program.setTexture(i == 0 ? gl::Name("colorMap") : gl::Name("normalMap"), 6 + i, 0);
    if (Texture* texture = mirror.textures[i]) texture->bind();
  }
}

}  // namespace

Sight sightOf(const Plan& plan, const Surface& surface, const Pass& seen) {
  const Coating& coating = surface.group->finish.coating;
  const Plane& plane = surface.group->plane;
  Sight sight = Sight::from(seen, seen.view.seesFrontOf(plane) ? -plane : plane);
  const double widest = widestBlur(coating, seen.view, plan.picture.y) * seen.target.resolution;
  if (coating.fade) sight.fadeHeight = coating.fadeHeight.value_or(0.8 * plan.contentSize);
  sight.coneAngle = coating.coneAngle();
  sight.blurWidths.high = std::sqrt(1 + widest * widest);
  sight.blurLevels = blurLevelsFor(widest);
  return sight;
}

CoatDrawer::CoatDrawer() : programs_(shaders::kCoatVert, shaders::kCoatFrag, kFeatures) {}

Result<> CoatDrawer::prepare(const Plan& plan, const Lighting& lighting) {
  for (const MirrorGroup& group : plan.groups) {
    if (!group.finish.coating.matters()) continue;
    MW_TRY(programs_.prepare(variantOf(group.finish.coating, lighting, false)));
    if (plan.hasLoneMirror()) MW_TRY(programs_.prepare(variantOf(group.finish.coating, lighting, true)));
  }
  return {};
}

void CoatDrawer::draw(const Plan& plan, const Surface& surface, const CoatInputs& inputs, const Lighting& lighting,
                      const MirrorDrawer& triangles, bool empty, FrameStats& stats) {
  const Pass& pass = plan.passes[surface.seenBy];
  const MirrorFinish& finish = surface.group->finish;
  const gl::Program& program = programs_.use(variantOf(finish.coating, lighting, empty));
  lighting.apply(program, pass);
  setCoating(program, plan, finish.coating);
  const Vec4 tint(pass.tint * finish.tint, pass.target.raw ? 0 : 1);
  const Vec4 background = lighting.settings().background * tint;
  program.set("background", background);
  program.set("plainColor", lighting.settings().plainColor * Vec3(tint));

  program.setFlag("showsSky", lighting.settings().showsSky());
  program.setFlag("reflects", surface.reflection.has_value());
  program.setFlag("refracts", surface.beneath.has_value());
  Sight sight{};
  if (surface.reflection) {
    sight = sightOf(plan, surface, plan.passes[*surface.reflection]);
    setReflection(program, plan, surface, plan.passes[*surface.reflection]);
  }
  if (surface.reflection && surface.beneath) {
    const Pass& bed = plan.passes[*surface.beneath];
    program.set("heightFromBeneath", sightOf(plan, surface, bed).heightFromSeen);
    program.set("bedTexels", Vec4(plan.passes[*surface.reflection].target.texels.origin - bed.target.texels.origin,
                                  bed.target.texels.size));
  }
  if (inputs.shadow) {
    program.set("shadowFromNearby", inputs.shadow->pass.clipFromWorld * translation(plan.origin));
  }
  // Every sampler is given something, since one that is left on the present target would stop the draw.
  applySight(program, sight, inputs.reflection);
  program.setTexture("blurred", 2, inputs.blurred);
  program.setTexture("shadowMap", 3, inputs.shadowMap);
  program.setTexture("beneath", 4, inputs.beneath ? inputs.beneath->colors() : 0);
  program.setTexture("beneathDepths", 5, inputs.beneath ? inputs.beneath->depths() : 0);

  const bool hidesApart = finish.coating.isTranslucent() && finish.coating.opacity > 0 && background.a < 1;
  for (const SeenMirror& seen : surface.mirrors.of(plan.mirrors)) {
    setMirror(program, plan, pass, *surface.group, *seen.mirror);
    if (hidesApart) {
      program.setFlag("onlyHides", true);
      glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
      triangles.draw(seen.vertices, stats);
      glBlendFunc(GL_ONE, GL_ONE);
    }
    program.setFlag("onlyHides", false);
    triangles.draw(seen.vertices, stats);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
}

}  // namespace mw
