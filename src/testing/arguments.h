#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <type_traits>
#include <vector>

#include "api/mirrorwarp.h"
#include "testing/support.h"

// Structured binding packs, from C++26, reach every field of a struct.
#pragma clang diagnostic ignored "-Wc++26-extensions"

namespace mw::testing {

/// Makes arguments for the C API: sound ones, with a few values replaced by the worst that their types allow.
/// Counts stay within their arrays or lie past all memory, since no callee can catch what is between.
class Arguments {
 public:
  explicit Arguments(unsigned seed) : random(seed) {}

  Random random;
  /// One value in this many is replaced. At 0, none is.
  int rarity = 0;
  mw_handle geometry = 0;
  mw_handle layer = 0;
  mw_handle texture = 0;

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
  }

  bool strikes() { return rarity > 0 && random.below(rarity) == 0; }

  template <class T>
  void spoil(T& value) {
    if constexpr (std::is_array_v<T>) {
      for (auto& element : value) spoil(element);
    } else if constexpr (std::is_class_v<T>) {
      auto& [... fields] = value;
      // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the analyser does not know such packs.
      (spoil(fields), ...);
    } else if (strikes()) {
      value = worst<T>();
    }
  }

  template <class T>
  T worst() {
    if constexpr (std::is_pointer_v<T>) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      return reinterpret_cast<T>(pick<std::uintptr_t>({0, 0xFFFFFFF8}));
    } else if constexpr (std::is_same_v<T, bool>) {
      return random.coin();
    } else if constexpr (std::is_floating_point_v<T>) {
      return pick<T>({NAN, INFINITY, -INFINITY, std::numeric_limits<T>::max(), std::numeric_limits<T>::denorm_min(), 0,
                      -1, 1, 0.5, 1e-14, 1e14, -1e14, 90, static_cast<T>(random.between(-9, 9))});
    } else if constexpr (std::is_unsigned_v<T>) {
      return pick<T>({0, 1, 2, 3, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF});
    } else {
      return static_cast<T>(pick<std::int32_t>({0, 1, 2, 3, 17, -1, 1 << 30, INT32_MAX, INT32_MIN}));
    }
  }

  /// A spoiled sample, at the start of an array that is long enough for any count that is not huge.
  template <class T>
  T* array() {
    constexpr bool kIsStruct = std::is_class_v<T>;
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the tests have one thread.
    static std::vector<T> storage(kIsStruct ? 4 : 1 << 18);
    for (int i = 0; i < (kIsStruct ? 4 : 18); ++i) {
      storage[i] = sample<T>(i);
      if constexpr (sizeof(T) > 1) spoil(storage[i]);
    }
    return storage.data();
  }

 private:
  template <class T>
  T sample(int index) {
    // A convex quad, which also makes triangles, and a matrix that has an inverse.
    constexpr std::array kNumbers{1, 1, 9, 2, 8, 7, 2, 9, 3, 1, 4, 1, 5, 9, 2, 6, 5, 3};
    T value{};
    if constexpr (std::is_floating_point_v<T>) {
      value = static_cast<T>(kNumbers[index]);
    } else if constexpr (std::is_same_v<T, std::uint32_t>) {
      value = index % 3;
    } else if constexpr (std::is_class_v<T>) {
      fill(value);
    }
    return value;
  }

  template <class T>
  mw_list listOf(std::uint32_t count) {
    return {array<T>(), count};
  }

  static void fill(auto& /*staysZero*/) {}
  static void fill(mw_camera_desc& desc) { mw_camera_defaults(&desc); }
  static void fill(mw_view_volume& volume) { mw_view_volume_defaults(&volume); }
  static void fill(mw_scene_desc& desc) { mw_scene_defaults(&desc); }
  static void fill(mw_model_desc& desc) { mw_model_defaults(&desc); }
  static void fill(mw_warp_desc& desc) {
    mw_warp_defaults(&desc);
    desc.stage[0] = desc.stage[1] = 10;
    desc.editable = true;
  }
  static void fill(mw_page_desc& desc) {
    desc = {.corners = {1, 1, 9, 2, 8, 7, 2, 9}, .image_width = 10, .image_height = 10};
  }
  static void fill(mw_photo_desc& desc) {
    desc = {.corners = {1, 1, 9, 2, 8, 7, 2, 9}, .image_size = {10, 10}, .has_focal_length = true, .focal_length = 10};
  }
  static void fill(mw_quad_map& map) { map = {.from = {0, 0, 1, 0, 1, 1, 0, 1}, .to = {1, 1, 9, 2, 8, 7, 2, 9}}; }
  static void fill(mw_export_desc& desc) { desc = {.has_width = true, .width = 8, .has_height = true, .height = 8}; }
  static void fill(mw_model_material& material) { material = {.color = {1, 1, 1, 1}, .roughness = 1}; }
  static void fill(mw_primitive& primitive) {
    primitive = {MW_TOPOLOGY_TRIANGLES, 0, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, {}};
  }
  void fill(mw_mesh_desc& desc) const {
    mw_mesh_defaults(&desc);
    desc.geometry = geometry;
  }
  void fill(mw_grip& grip) {
    grip = {.layer = pick({layer, layer, 1U, 2U}), .part = pick({MW_PART_CORNER, MW_PART_RING})};
  }
  void fill(mw_backdrop_desc& desc) {
    mw_backdrop_defaults(&desc);
    desc.texture = texture;
    fill(desc.photo);
    desc.pinned = random.coin();
    desc.editable = desc.has_subject = true;
    desc.subject = {{0, 0, 0}, {0.3, 0.3, 0.3}};
  }
  void fill(mw_mirror_desc& desc) {
    mw_mirror_defaults(&desc);
    mw_coating_of(static_cast<mw_finish>(random.below(4)), &desc.coating);
  }
  void fill(mw_layer_desc& desc) {
    mw_layer_defaults(&desc);
    desc.mask = {array<double>(), pick({0U, 4U})};
    desc.mesh.columns = desc.mesh.rows = 3;
    desc.has_mesh = random.coin();
    desc.has_corners = true;
    std::copy_n(array<double>(), 8, desc.corners);
  }
  void fill(mw_pointer_event& event) {
    event = {.phase = static_cast<mw_pointer_phase>(random.below(4)),
             .id = random.below(2),
             .position = {random.between(0, 40), random.between(0, 30)},
             .view_size = {40, 30}};
  }
  void fill(mw_key_event& event) { event.key = static_cast<mw_key>(random.below(MW_KEY_REDO + 1)); }
  void fill(mw_geometry_desc& desc) { desc = {array<float>(), 18, array<float>(), 18, array<std::uint32_t>(), 6}; }
  void fill(mw_mirror_shape& shape) {
    shape = {static_cast<mw_shape_type>(random.below(3)), 2, 3, 4, array<double>(), 4};
  }
  void fill(mw_pixels& pixels) { pixels = {10, 10, array<std::uint8_t>()}; }
  void fill(mw_picture& picture) { fill(picture.pixels); }
  void fill(mw_strip& strip) { strip = {8, 8, 0, 8, array<std::uint8_t>() + 4096}; }
  void fill(mw_accessor& accessor) { accessor = {array<float>(), 3, 3, MW_COMPONENT_FLOAT, false}; }
  void fill(mw_node& node) {
    node = {.primitives = listOf<std::int32_t>(1),
            .rotation = {0, 0, 0, 1},
            .scale = {1, 1, 1},
            .skin = -1,
            .lamp = -1,
            .instance_translations = -1,
            .instance_rotations = -1,
            .instance_scales = -1};
  }
  void fill(mw_asset& asset) {
    asset = {.accessors = listOf<mw_accessor>(1),
             .materials = listOf<mw_model_material>(1),
             .primitives = listOf<mw_primitive>(1),
             .nodes = listOf<mw_node>(1),
             .roots = listOf<std::int32_t>(1)};
  }
};

}  // namespace mw::testing
