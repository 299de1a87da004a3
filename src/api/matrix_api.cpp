#include "api/camera_fields.h"
#include "base/check.h"
#include "math/plane.h"

using namespace mw;
using namespace mw::api;

namespace {

template <class Doubles>
Result<Doubles> finite(const double* pointer, std::string_view name) {
  auto values = readDoubles<Doubles>(pointer, name);
  if (values) MW_TRY(Check().finite(name, *values).result());
  return values;
}

Result<Plane> planeAt(const double* pointer) {
  auto plane = finite<Plane>(pointer, "plane");
  if (plane && glm::length(Vec3(*plane)) == 0) return invalid("plane must have a normal that is not zero");
  return plane.transform(normalized);
}

mw_result answerForVolume(double* matrix, const mw_view_volume* volume, Result<Mat4> (*build)(const ViewVolume&)) {
  return answer(matrix, [&] { return read<ViewVolume>(volume, "volume").and_then(build); });
}

}  // namespace

mw_result mw_matrix_translation(const double offset[3], double* matrix) {
  return answer(matrix, [&] { return finite<Vec3>(offset, "offset").transform(translation); });
}

mw_result mw_matrix_scaling(const double factors[3], double* matrix) {
  return answer(matrix, [&] { return finite<Vec3>(factors, "factors").transform(scaling); });
}

mw_result mw_matrix_view_rotation(mw_axis axis, double degrees, double* matrix) {
  return answer(matrix, [&]() -> Result<Mat4> {
    if (axis < MW_AXIS_X || axis > MW_AXIS_Z) return unknownValue("axis");
    MW_TRY(Check().finite("degrees", degrees).result());
    return viewRotation(static_cast<Axis>(axis), degrees);
  });
}

mw_result mw_matrix_view_from_angles(const double angles[3], const double position[3], double* matrix) {
  const auto build = [](const Vec3& degrees, const Vec3& at) -> Result<Mat4> { return viewFromAngles(degrees, at); };
  return answer(matrix,
                [&] { return with(build, finite<Vec3>(angles, "angles"), finite<Vec3>(position, "position")); });
}

mw_result mw_view_volume_defaults(mw_view_volume* volume) { return answerDefaults<ViewVolume>(volume); }

mw_result mw_matrix_box_translation(const mw_view_volume* box, double* matrix) {
  return answerForVolume(matrix, box, boxTranslation);
}

mw_result mw_matrix_box_scale(const mw_view_volume* box, double* matrix) {
  return answerForVolume(matrix, box, boxScale);
}

mw_result mw_matrix_orthographic(const mw_view_volume* box, double* matrix) {
  return answerForVolume(matrix, box, orthographic);
}

mw_result mw_matrix_perspective_divide(const mw_view_volume* frustum, double* matrix) {
  return answerForVolume(matrix, frustum, perspectiveDivide);
}

mw_result mw_matrix_frustum(const mw_view_volume* frustum, double* matrix) {
  return answerForVolume(matrix, frustum, mw::frustum);
}

mw_result mw_matrix_reflection(const double plane[4], double* matrix) {
  return answer(matrix, [&] { return planeAt(plane).transform(reflection); });
}

mw_result mw_matrix_oblique(const double projection[16], const double plane[4], double* matrix) {
  const auto build = [](const Mat4& clipFromView, const Plane& near) -> Result<Mat4> {
    MW_TRY(inverse(clipFromView, "projection"));
    if (const auto oblique = obliqueProjection(clipFromView, near)) return *oblique;
    return invalid("plane must have some of the projection's volume in front of it");
  };
  return answer(matrix, [&] { return with(build, finite<Mat4>(projection, "projection"), planeAt(plane)); });
}

mw_result mw_matrix_multiply(const double left[16], const double right[16], double* matrix) {
  const auto multiply = [](const Mat4& a, const Mat4& b) -> Result<Mat4> { return a * b; };
  return answer(matrix, [&] { return with(multiply, finite<Mat4>(left, "matrix"), finite<Mat4>(right, "matrix")); });
}

mw_result mw_matrix_invert(const double original[16], double* matrix) {
  return answer(matrix, [&] {
    return readDoubles<Mat4>(original, "matrix").and_then([](const Mat4& m) { return inverse(m, "matrix"); });
  });
}

mw_result mw_matrix_transform_points(const double matrix[16], double* points, uint32_t length) {
  const auto transform = [](const Mat4& m, std::span<double> numbers) -> Result<> {
    MW_TRY(Check()
               .that(numbers.size() % 3 == 0, "points must hold three numbers for each point")
               .finite("points", std::span<const double>(numbers))
               .result());
    for (Vec3& point : std::span(reinterpret_cast<Vec3*>(numbers.data()), numbers.size() / 3))
      point = transformPoint(m, point);
    return {};
  };
  return report(with(transform, finite<Mat4>(matrix, "matrix"), arrayAt(points, length, "points")));
}
