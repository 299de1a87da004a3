#pragma once

#include "scene/scene.h"

namespace mw {

/// Exactly around a mesh or a prop as it is posed, or with a handle of 0 around all of them.
Result<Box> boxAround(const Scene& scene, Handle object);

/// Looks at the box from the same side, and keeps all of it in view from any other. `margin` is a share of its size.
Result<CameraDesc> framed(CameraDesc camera, const Box& box, double aspect, double margin);

}  // namespace mw
