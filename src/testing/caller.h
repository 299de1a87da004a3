#pragma once

#include <string>
#include <string_view>
#include <tuple>

#include "testing/arguments.h"

namespace mw::testing {

/// A scene and a warp with one of everything, on which calls are made.
class Caller {
 public:
  Caller(unsigned seed, std::uintptr_t context) : arguments_(seed), context_(context) {
    auto& make = arguments_;
    const auto keep = [&](mw_result result) {
      REQUIRE_MESSAGE(result == MW_RESULT_OK, std::string(mw_error_message()));
      return handles_.emplace_back(made_);
    };
    scene_ = keep(mw_scene_create(context, make.array<mw_scene_desc>(), &made_));
    warp_ = keep(mw_warp_create(context, make.array<mw_warp_desc>(), &made_));
    make.geometry = keep(mw_geometry_create(scene_, make.array<mw_geometry_desc>(), &made_));
    keep(mw_mesh_create(scene_, make.array<mw_mesh_desc>(), &made_));
    keep(mw_mirror_create(scene_, make.array<mw_mirror_desc>(), make.array<mw_mirror_shape>(), &made_));
    keep(mw_model_create(scene_, make.array<mw_asset>(), make.array<mw_model_desc>(), &made_));
    make.texture = keep(mw_texture_create(scene_, make.array<mw_picture>(), true, &made_));
    REQUIRE(mw_backdrop_create(scene_, make.array<mw_backdrop_desc>()) == MW_RESULT_OK);
    make.layer = keep(mw_layer_create(warp_, make.array<mw_layer_desc>(), make.array<mw_picture>(), &made_));
  }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() {
    for (const mw_handle handle : handles_) {
      for (const auto destroy : {mw_scene_destroy, mw_warp_destroy, mw_image_destroy, mw_file_destroy}) destroy(handle);
    }
  }

  Random& random() { return arguments_.random; }

  template <class... Parameters>
  mw_result call(std::string_view name, mw_result (*function)(Parameters...)) {
    const bool ofWarp =
        name.contains("warp") || name.contains("layer") || name.contains("output") || name.contains("export");
    // Destroying the owner would end most of what the run can reach, so that is rare.
    const bool spares = (name == "mw_scene_destroy" || name == "mw_warp_destroy") && random().below(20) > 0;
    const bool standsAlone = name.starts_with("mw_image") || name.starts_with("mw_file");
    owner_ = ofWarp ? warp_ : scene_;
    if (spares) owner_ = made_ + 1000;
    if (standsAlone) owner_ = handles_.back();
    arguments_.rarity = arguments_.pick({0, 5, 20, 100});
    made_ = 0;
    const mw_result result = std::apply(function, std::tuple<Parameters...>{make<Parameters>()...});
    if (name == "mw_export_create" && result == MW_RESULT_OK) made_ = export_.handle;
    if (made_ != 0) handles_.push_back(made_);
    return result;
  }

 private:
  template <class T>
  T make() {
    if (arguments_.strikes()) return arguments_.worst<T>();
    if constexpr (std::is_same_v<T, mw_handle*>) {
      return &made_;
    } else if constexpr (std::is_same_v<T, mw_export*>) {
      return &export_;
    } else if constexpr (std::is_pointer_v<T>) {
      return arguments_.array<std::remove_const_t<std::remove_pointer_t<T>>>();
    } else if constexpr (std::is_same_v<T, std::uintptr_t>) {
      return context_;
    } else if constexpr (std::is_same_v<T, mw_handle>) {
      // The first is the owner. A later one is a handle, an index or a count.
      if (owner_ != 0) return std::exchange(owner_, 0);
      const mw_handle any = handles_[random().below(static_cast<int>(handles_.size()))];
      return random().below(4) == 0 ? arguments_.pick({0U, 1U, 6U}) : any;
    } else if constexpr (std::is_same_v<T, double>) {
      return random().between(0, 30);
    } else {
      return static_cast<T>(random().below(2));
    }
  }

  Arguments arguments_;
  std::uintptr_t context_;
  std::vector<mw_handle> handles_;
  mw_handle scene_ = 0;
  mw_handle warp_ = 0;
  mw_handle owner_ = 0;
  mw_handle made_ = 0;
  mw_export export_{};
};

struct Call {
  std::string_view name;
  mw_result (*make)(Caller&);
};

#define MW_CALL(function)                                                      \
  Call {                                                                       \
    #function, [](Caller& caller) { return caller.call(#function, function); } \
  }

inline constexpr std::array kCalls{MW_CALL(mw_camera_defaults),
                                   MW_CALL(mw_camera_get_matrices),
                                   MW_CALL(mw_camera_project),
                                   MW_CALL(mw_camera_unproject),
                                   MW_CALL(mw_camera_ray),
                                   MW_CALL(mw_camera_from_quad),
                                   MW_CALL(mw_matrix_translation),
                                   MW_CALL(mw_matrix_scaling),
                                   MW_CALL(mw_matrix_view_rotation),
                                   MW_CALL(mw_matrix_view_from_angles),
                                   MW_CALL(mw_view_volume_defaults),
                                   MW_CALL(mw_matrix_box_translation),
                                   MW_CALL(mw_matrix_box_scale),
                                   MW_CALL(mw_matrix_orthographic),
                                   MW_CALL(mw_matrix_perspective_divide),
                                   MW_CALL(mw_matrix_frustum),
                                   MW_CALL(mw_matrix_reflection),
                                   MW_CALL(mw_matrix_oblique),
                                   MW_CALL(mw_matrix_multiply),
                                   MW_CALL(mw_matrix_invert),
                                   MW_CALL(mw_matrix_transform_points),
                                   MW_CALL(mw_scene_defaults),
                                   MW_CALL(mw_scene_create),
                                   MW_CALL(mw_scene_get),
                                   MW_CALL(mw_scene_set),
                                   MW_CALL(mw_scene_destroy),
                                   MW_CALL(mw_scene_get_camera),
                                   MW_CALL(mw_scene_set_camera),
                                   MW_CALL(mw_scene_load_panorama),
                                   MW_CALL(mw_scene_get_box),
                                   MW_CALL(mw_scene_frame),
                                   MW_CALL(mw_scene_pick),
                                   MW_CALL(mw_scene_render),
                                   MW_CALL(mw_scene_get_stats),
                                   MW_CALL(mw_scene_release_gpu),
                                   MW_CALL(mw_scene_pointer),
                                   MW_CALL(mw_scene_wheel),
                                   MW_CALL(mw_scene_key),
                                   MW_CALL(mw_scene_advance),
                                   MW_CALL(mw_geometry_create),
                                   MW_CALL(mw_geometry_destroy),
                                   MW_CALL(mw_placement_decompose),
                                   MW_CALL(mw_mesh_defaults),
                                   MW_CALL(mw_mesh_create),
                                   MW_CALL(mw_mesh_get),
                                   MW_CALL(mw_mesh_set),
                                   MW_CALL(mw_mesh_move),
                                   MW_CALL(mw_mesh_destroy),
                                   MW_CALL(mw_coating_of),
                                   MW_CALL(mw_mirror_defaults),
                                   MW_CALL(mw_mirror_create),
                                   MW_CALL(mw_mirror_get),
                                   MW_CALL(mw_mirror_set),
                                   MW_CALL(mw_mirror_destroy),
                                   MW_CALL(mw_image_decode),
                                   MW_CALL(mw_image_get),
                                   MW_CALL(mw_image_destroy),
                                   MW_CALL(mw_file_encode_png),
                                   MW_CALL(mw_file_get),
                                   MW_CALL(mw_file_destroy),
                                   MW_CALL(mw_quad_get_homography),
                                   MW_CALL(mw_quad_map_points),
                                   MW_CALL(mw_page_measure),
                                   MW_CALL(mw_rectify),
                                   MW_CALL(mw_draw_on_quad),
                                   MW_CALL(mw_warp_defaults),
                                   MW_CALL(mw_warp_create),
                                   MW_CALL(mw_warp_get),
                                   MW_CALL(mw_warp_set),
                                   MW_CALL(mw_warp_get_info),
                                   MW_CALL(mw_warp_get_layer),
                                   MW_CALL(mw_warp_destroy),
                                   MW_CALL(mw_warp_render),
                                   MW_CALL(mw_warp_release_gpu),
                                   MW_CALL(mw_output_create),
                                   MW_CALL(mw_output_destroy),
                                   MW_CALL(mw_picture_inspect),
                                   MW_CALL(mw_layer_defaults),
                                   MW_CALL(mw_layer_create),
                                   MW_CALL(mw_layer_get),
                                   MW_CALL(mw_layer_set),
                                   MW_CALL(mw_layer_set_picture),
                                   MW_CALL(mw_layers_set_picture),
                                   MW_CALL(mw_layer_get_info),
                                   MW_CALL(mw_layer_destroy),
                                   MW_CALL(mw_layer_reorient),
                                   MW_CALL(mw_layer_to_stage),
                                   MW_CALL(mw_layer_to_source),
                                   MW_CALL(mw_layer_pin),
                                   MW_CALL(mw_warp_pointer),
                                   MW_CALL(mw_warp_wheel),
                                   MW_CALL(mw_warp_key),
                                   MW_CALL(mw_warp_checkpoint),
                                   MW_CALL(mw_warp_get_grips),
                                   MW_CALL(mw_warp_select),
                                   MW_CALL(mw_export_create),
                                   MW_CALL(mw_export_next),
                                   MW_CALL(mw_export_destroy),
                                   MW_CALL(mw_still_measure),
                                   MW_CALL(mw_still_draw),
                                   MW_CALL(mw_texture_create),
                                   MW_CALL(mw_texture_set_picture),
                                   MW_CALL(mw_texture_destroy),
                                   MW_CALL(mw_model_defaults),
                                   MW_CALL(mw_model_create),
                                   MW_CALL(mw_model_get),
                                   MW_CALL(mw_model_set),
                                   MW_CALL(mw_model_destroy),
                                   MW_CALL(mw_model_get_duration),
                                   MW_CALL(mw_model_choose_animations),
                                   MW_CALL(mw_model_add_mirrors),
                                   MW_CALL(mw_photo_inspect),
                                   MW_CALL(mw_backdrop_defaults),
                                   MW_CALL(mw_backdrop_create),
                                   MW_CALL(mw_backdrop_get),
                                   MW_CALL(mw_backdrop_set),
                                   MW_CALL(mw_backdrop_get_info),
                                   MW_CALL(mw_backdrop_check),
                                   MW_CALL(mw_backdrop_destroy),
                                   MW_CALL(mw_backdrop_pointer),
                                   MW_CALL(mw_backdrop_wheel),
                                   MW_CALL(mw_backdrop_key),
                                   MW_CALL(mw_backdrop_get_grips),
                                   MW_CALL(mw_backdrop_select)};

}  // namespace mw::testing
