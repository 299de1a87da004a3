#pragma once

#include "input/editor.h"
#include "math/overlay.h"

namespace mw {

/// The outlines, the handles and the loupe that show an editor's state.
Overlay overlayOf(const Editor& editor, const Workspace& workspace);

}  // namespace mw
