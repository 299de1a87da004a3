#pragma once

#include "model/asset.h"

namespace mw {

/// Sets what an animation moves to its value at this time. Before its first key and after its last, it holds still.
void applyAnimation(const Asset& asset, const Animation& animation, double seconds, std::span<NodePose> poses);

}  // namespace mw
