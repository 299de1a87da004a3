#pragma once

#include <cstdint>

#include "base/result.h"
#include "math/types.h"

namespace mw {

enum class Axis : std::uint8_t { X, Y, Z };

/// The axis of view space along which a camera looks. X points right and Y up either way.
enum class Forward : std::uint8_t { NegativeZ, PositiveZ };

inline double signOf(Forward forward) { return forward == Forward::PositiveZ ? 1 : -1; }

/// (cos, sin), exact at every quarter turn.
Vec2 unitVector(double degrees);

Mat4 translation(const Vec3& offset);
Mat4 scaling(const Vec3& factors);

/// Turns the world back by a camera's own counter-clockwise angle, and so is clockwise.
Mat4 viewRotation(Axis axis, double degrees);

/// Rx · Ry · Rz · translate: the view of a camera turned about X, then Y, then Z, and then moved to `position`.
Mat4 viewFromAngles(const Vec3& degrees, const Vec3& position);

/// `up` need be neither of unit length nor square to the view. Both conventions show the same picture.
Result<Mat4> lookAt(const Vec3& position, const Vec3& target, const Vec3& up, Forward forward);

Result<Mat4> inverse(const Mat4& matrix, std::string_view name);

}  // namespace mw
