#pragma once

#include "scene/sight.h"

// A contact shadow is the view straight up from a mirror, blurred and faded by height as a rough reflection is.
namespace mw {

inline constexpr int kShadowTexels = 512;
inline constexpr int kShadowBlurLevels = 6;

/// Its pass has no batches yet. It sees nothing if nothing is low enough to cast a shadow.
Shadow shadowOn(const MirrorGroup& group, std::span<const Mirror* const> members, std::span<const Mesh* const> meshes,
                double contentSize);

Sight sightOf(const Shadow& shadow);

/// The same view of back faces, so that a shape without a bottom casts a shadow too. It starts just above the plane,
/// or a floor that lies in the plane would shade all of it.
Pass backFacesOf(const Shadow& shadow);

}  // namespace mw
