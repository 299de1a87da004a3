#pragma once

#include "model/asset.h"

// An allocation that fails ends the call by force and frees nothing, so a load asks for its memory first.
namespace mw {

/// For all that `complete` allocates. It takes an asset whose indices are not checked yet.
Result<> checkRoomToComplete(const Asset& asset);

/// For the rig and the meshes that a model makes of a complete asset.
Result<> checkRoomToShow(const Asset& asset);

}  // namespace mw
