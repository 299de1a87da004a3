/*
 * mirrorwarp: planar mirrors, cameras and quad warps on WebGL2.
 *
 * Errors        A function that can fail returns an mw_result. On failure it has changed nothing, and
 *               mw_error_message names the argument and the cause. Results go through the last parameters.
 * Descriptions  Fill one with its `_defaults` or `_get` function, change what you need, and hand it back. It is
 *               copied, as is every array. A field `x` counts only while `has_x` is true.
 * Handles       A handle is never 0 and never issued twice, so a stale one is always caught.
 * Units         Angles are degrees. Colours are linear, with straight alpha. Matrices are column-major.
 *               Scenes are right-handed with Y up. Points on a canvas or a stage start top left, with y down.
 *
 * The JavaScript bindings are generated from this file.
 */
#ifndef MIRRORWARP_H
#define MIRRORWARP_H

#include <stdbool.h>
#include <stdint.h>

/* Exported from the wasm module. */
#define MW_API __attribute__((used, visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors and colours ---- */

typedef enum mw_result : int32_t {
  MW_RESULT_OK,
  MW_RESULT_INVALID_ARGUMENT,   /* A value is NaN, out of range, or at odds with another. */
  MW_RESULT_DISPOSED,           /* A handle was destroyed, or is of another kind or owner. */
  MW_RESULT_UNSUPPORTED_FORMAT, /* The bytes are in no format that can be read. */
  MW_RESULT_DAMAGED_FILE,       /* The format is known, but the file is truncated or corrupt. */
  MW_RESULT_LIMIT_EXCEEDED,     /* A count or size is past its stated limit. */
  MW_RESULT_OUT_OF_MEMORY,
  MW_RESULT_WEBGL_FAILED, /* There is no WebGL2, or it refused a shader. */
} mw_result;

typedef uint32_t mw_handle;

/* An array. Each use says of what. */
typedef struct mw_list {
  const void* data;
  uint32_t count;
} mw_list;

/* Explains the last failure, in UTF-8, until the next one. Fields are named in camelCase. */
MW_API const char* mw_error_message(void);

/* Decodes one channel of an sRGB colour, from 0 to 1. */
MW_API double mw_linear_from_srgb(double encoded);

/* ---- Cameras. These need no GPU. ---- */

typedef enum mw_camera_type : int32_t { MW_CAMERA_TYPE_PERSPECTIVE, MW_CAMERA_TYPE_ORTHOGRAPHIC } mw_camera_type;
typedef enum mw_fov_axis : int32_t { MW_FOV_AXIS_VERTICAL, MW_FOV_AXIS_HORIZONTAL } mw_fov_axis;

/* The axis of view space along which a camera looks. X points right and Y up either way. */
typedef enum mw_forward : int32_t { MW_FORWARD_NEGATIVE_Z, MW_FORWARD_POSITIVE_Z } mw_forward;

typedef struct mw_camera_desc {
  mw_camera_type type;
  double position[3];
  double target[3];
  double up[3]; /* Of any length, and at any angle to the view but parallel. */
  double near;
  double far; /* A perspective camera's may be infinite. Reflections are not cut off by it. */
  double fov; /* Perspective only. */
  mw_fov_axis fov_axis;
  double height;   /* Orthographic only: of the view, in world units. */
  double shift[2]; /* Moves the principal point right and up, in fractions of the view. */
  bool has_aspect;
  double aspect; /* Width over height, in place of the viewport's. */
  mw_forward forward;
  bool reversed_depth; /* The projection, built or given, sends near to +1 and far to -1. */
  bool has_view;
  double view[16]; /* In place of position, target, up and forward. */
  bool has_projection;
  double projection[16]; /* In place of type, near, far, fov, height, shift and aspect. */
} mw_camera_desc;

typedef struct mw_camera_matrices {
  double view[16];
  double projection[16];
  /* The same in four steps: divide * scale * rotate * translate = projection * view. */
  double translate[16]; /* Brings the camera to the origin. */
  double rotate[16];    /* Turns it to look along Z. */
  double scale[16];     /* Takes a box to the cube, or a frustum to the pyramid on one of the cube's faces. */
  double divide[16];    /* Opens that pyramid into the cube. For a box, the identity. */
} mw_camera_matrices;

typedef struct mw_ray {
  double origin[3];    /* On the near plane. */
  double direction[3]; /* Of unit length. */
} mw_ray;

/* A point that may not exist. */
typedef struct mw_point3 {
  bool has_point;
  double point[3];
} mw_point3;

/* `width` and `height` are the viewport's. Depth runs from -1 to 1, as in the clip cube. */
MW_API mw_result mw_camera_defaults(mw_camera_desc* desc);
MW_API mw_result mw_camera_get_matrices(const mw_camera_desc* desc, double width, double height,
                                        mw_camera_matrices* matrices);
/* No point for what is level with or behind a perspective camera. */
MW_API mw_result mw_camera_project(const mw_camera_desc* desc, double width, double height, double x, double y,
                                   double z, mw_point3* on_viewport);
/* No point for a depth at or past infinity. */
MW_API mw_result mw_camera_unproject(const mw_camera_desc* desc, double width, double height, double x, double y,
                                     double depth, mw_point3* in_world);
MW_API mw_result mw_camera_ray(const mw_camera_desc* desc, double width, double height, double x, double y,
                               mw_ray* ray);

/* ---- The steps of a camera, one by one. Each `matrix` receives 16 numbers. ---- */

typedef enum mw_axis : int32_t { MW_AXIS_X, MW_AXIS_Y, MW_AXIS_Z } mw_axis;

/* An orthographic camera's box, or a frustum given by its sides on the near plane. */
typedef struct mw_view_volume {
  double left;
  double right;
  double bottom;
  double top;
  double near; /* Distances ahead. */
  double far;  /* A frustum's may be infinite. */
  mw_forward forward;
  bool reversed_depth;
} mw_view_volume;

MW_API mw_result mw_matrix_translation(const double offset[3], double* matrix);
MW_API mw_result mw_matrix_scaling(const double factors[3], double* matrix);
/* Turns the world back by a camera's own counter-clockwise angle, and so is clockwise. */
MW_API mw_result mw_matrix_view_rotation(mw_axis axis, double degrees, double* matrix);
/* Rx * Ry * Rz * translate: the view of a camera turned about X, then Y, then Z, and moved to `position`. */
MW_API mw_result mw_matrix_view_from_angles(const double angles[3], const double position[3], double* matrix);

/* The box from -1 to 1 each way, between 1 and 3 ahead. */
MW_API mw_result mw_view_volume_defaults(mw_view_volume* volume);
/* Moves the box's centre to the origin. */
MW_API mw_result mw_matrix_box_translation(const mw_view_volume* box, double* matrix);
/* Scales the centred box to the clip cube. */
MW_API mw_result mw_matrix_box_scale(const mw_view_volume* box, double* matrix);
/* box_scale * box_translation. */
MW_API mw_result mw_matrix_orthographic(const mw_view_volume* box, double* matrix);
/* Squeezes a frustum, by way of the divide by w, into the box with the same near face and far plane. */
MW_API mw_result mw_matrix_perspective_divide(const mw_view_volume* frustum, double* matrix);
/* orthographic * perspective_divide, or its limit for an infinite far plane. */
MW_API mw_result mw_matrix_frustum(const mw_view_volume* frustum, double* matrix);

/* A plane is (a, b, c, d) of ax + by + cz + d = 0. Its front is where that sum is positive. */
MW_API mw_result mw_matrix_reflection(const double plane[4], double* matrix);
/* Moves the near plane of a projection with forward depth onto a plane in view space. */
MW_API mw_result mw_matrix_oblique(const double projection[16], const double plane[4], double* matrix);

MW_API mw_result mw_matrix_multiply(const double left[16], const double right[16], double* matrix);
MW_API mw_result mw_matrix_invert(const double original[16], double* matrix);
/* In place and with the divide by w. `length` counts numbers, three to a point. */
MW_API mw_result mw_matrix_transform_points(const double matrix[16], double* points, uint32_t length);

/* ---- Input. A page forwards its events; hit tests, dragging and orbiting happen here. ---- */

typedef enum mw_pointer_phase : int32_t {
  MW_POINTER_PHASE_DOWN,
  MW_POINTER_PHASE_MOVE,
  MW_POINTER_PHASE_UP,
  MW_POINTER_PHASE_CANCEL
} mw_pointer_phase;
typedef enum mw_pointer_kind : int32_t {
  MW_POINTER_KIND_MOUSE,
  MW_POINTER_KIND_PEN,
  MW_POINTER_KIND_TOUCH
} mw_pointer_kind;

typedef struct mw_pointer_event {
  mw_pointer_phase phase;
  mw_pointer_kind kind;
  int32_t id;
  int32_t button; /* 0 is the main one. */
  bool shift;
  double position[2];  /* In CSS pixels, from the top left of the canvas's content box. */
  double view_size[2]; /* Of that box. */
} mw_pointer_event;

typedef enum mw_key : int32_t {
  MW_KEY_LEFT,
  MW_KEY_RIGHT,
  MW_KEY_UP,
  MW_KEY_DOWN,
  MW_KEY_PLUS,
  MW_KEY_MINUS,
  MW_KEY_ZERO,
  MW_KEY_ESCAPE,
  MW_KEY_DELETE,
  MW_KEY_UNDO,
  MW_KEY_REDO
} mw_key;

typedef struct mw_key_event {
  mw_key key;
  bool shift;
} mw_key_event;

typedef enum mw_cursor : int32_t {
  MW_CURSOR_DEFAULT,
  MW_CURSOR_GRAB,
  MW_CURSOR_GRABBING,
  MW_CURSOR_MOVE,
  MW_CURSOR_CROSSHAIR
} mw_cursor;

typedef struct mw_input_outcome {
  bool handled;     /* The page should do nothing else with the event, and capture a pointer that went down. */
  bool redraw;      /* A new frame is needed. */
  bool changed;     /* A value changed, as for a form control's `input` event. */
  bool committed;   /* An edit ended, as for its `change` event. */
  bool selected;    /* Another layer is selected. */
  bool view_moved;  /* The camera moved, or the stage was zoomed or panned. */
  mw_cursor cursor; /* After a pointer event. */
} mw_input_outcome;

/* ---- Scenes ---- */

typedef enum mw_environment : int32_t {
  MW_ENVIRONMENT_STUDIO,
  MW_ENVIRONMENT_NONE,
  MW_ENVIRONMENT_PANORAMA /* The one that mw_scene_load_panorama loaded. Choosing another frees it. */
} mw_environment;
typedef enum mw_tone_mapping : int32_t { MW_TONE_MAPPING_NEUTRAL, MW_TONE_MAPPING_NONE } mw_tone_mapping;

typedef struct mw_sun {
  double direction[3]; /* In which its white light travels. */
  double intensity;    /* A white surface that faces it shows intensity / pi. */
} mw_sun;

typedef struct mw_orbit_desc {
  double damping;      /* Seconds in which 63% of a motion is done. 0 follows the pointer at once. */
  double min_distance; /* To the target. For an orthographic camera, these two limit the height. */
  double max_distance;
  double min_polar_angle; /* From `up`. */
  double max_polar_angle;
  bool pan;
} mw_orbit_desc;

typedef struct mw_scene_desc {
  double background[4];
  int32_t max_bounces;   /* Up to this many mirrors along a line of sight are exact. At most 128. */
  int32_t max_passes;    /* Reflected views in a frame, largest first. At most 4096. */
  double plain_color[3]; /* Of a mirror past either limit. */
  bool clipping;         /* Off, mirrors also show what is behind them. That is wrong, and shows why they clip. */
  bool has_sun;
  mw_sun sun;
  double ambient; /* Even white light. A white surface shows ambient / pi. */
  mw_environment environment;
  bool sky;                     /* Shows the environment in place of the background. */
  double exposure;              /* Multiplies all light but the background. */
  mw_tone_mapping tone_mapping; /* Leaves the background alone, in mirrors too. */
  mw_orbit_desc controls;
} mw_scene_desc;

typedef struct mw_scene_stats {
  int32_t passes; /* The camera's own view and each reflected one. */
  int32_t draw_calls;
  double triangles;
} mw_scene_stats;

/*
 * `context` is a WebGL2 context from emscripten_webgl_create_context, or from `registerContext` in JavaScript. It must
 * outlive the scene. Give it depth and stencil buffers, or each frame takes a detour through a texture.
 */
MW_API mw_result mw_scene_defaults(mw_scene_desc* desc);
MW_API mw_result mw_scene_create(uintptr_t context, const mw_scene_desc* desc, mw_handle* scene);
MW_API mw_result mw_scene_get(mw_handle scene, mw_scene_desc* desc);
MW_API mw_result mw_scene_set(mw_handle scene, const mw_scene_desc* desc);
/* With all that is in it. */
MW_API mw_result mw_scene_destroy(mw_handle scene);

MW_API mw_result mw_scene_get_camera(mw_handle scene, mw_camera_desc* desc);
MW_API mw_result mw_scene_set_camera(mw_handle scene, const mw_camera_desc* desc);

/* Lights the scene by a Radiance .hdr file, of at most 2^26 pixels. Its middle lies toward +X. */
MW_API mw_result mw_scene_load_panorama(mw_handle scene, const uint8_t* bytes, uint32_t length);

typedef struct mw_box {
  double min[3];
  double max[3];
} mw_box;

/* Exactly around a mesh or a model as it is posed now, or for an `object` of 0 around all of them. */
MW_API mw_result mw_scene_get_box(mw_handle scene, mw_handle object, mw_box* box);
/* Fits the camera, with its near and far planes, to that box. `margin` is a share of the box's size. */
MW_API mw_result mw_scene_frame(mw_handle scene, mw_handle object, double margin);

typedef struct mw_hit {
  mw_handle object; /* A mesh, a model or a mirror. */
  int32_t node;     /* Of a model, and else -1. */
  bool is_mirror;
  double point[3];
  double normal[3];
  double distance; /* Along the whole line of sight, from the near plane. */
} mw_hit;

/*
 * Follows the line of sight through a point of the canvas. Gives an mw_hit for each mirror on the way, and then for the
 * mesh that ends it, if one does. They last until the next call.
 */
MW_API mw_result mw_scene_pick(mw_handle scene, double x, double y, mw_list* hits);

/* Issues the whole frame, at the canvas's present size. It does nothing while the context is lost. */
MW_API mw_result mw_scene_render(mw_handle scene);
/* Of the last frame. */
MW_API mw_result mw_scene_get_stats(mw_handle scene, mw_scene_stats* stats);
/* Call it when the context is lost. Once it is restored, give each texture its picture again. */
MW_API mw_result mw_scene_release_gpu(mw_handle scene);

/* Drag to orbit; with shift, another button or two fingers to pan; pinch to zoom. */
MW_API mw_result mw_scene_pointer(mw_handle scene, const mw_pointer_event* event, mw_input_outcome* outcome);
/* Zooms out for a positive delta, in CSS pixels. */
MW_API mw_result mw_scene_wheel(mw_handle scene, double delta, mw_input_outcome* outcome);
/* Arrows orbit, or with shift pan. Plus and minus zoom. */
MW_API mw_result mw_scene_key(mw_handle scene, const mw_key_event* event, mw_input_outcome* outcome);
/* Moves the camera, animations and water on. Call it before each frame for as long as `outcome` asks for a redraw. */
MW_API mw_result mw_scene_advance(mw_handle scene, double seconds, mw_input_outcome* outcome);

/* Counter-clockwise triangles. Lengths count numbers. At most 20 million vertices and 60 million indices. */
typedef struct mw_geometry_desc {
  const float* positions;
  uint32_t positions_length;
  const float* normals; /* With none, faces are flat. */
  uint32_t normals_length;
  const uint32_t* indices; /* With none, each three vertices make a triangle. */
  uint32_t indices_length;
} mw_geometry_desc;

MW_API mw_result mw_geometry_create(mw_handle scene, const mw_geometry_desc* desc, mw_handle* geometry);
/* Meshes that use it go on drawing it. */
MW_API mw_result mw_geometry_destroy(mw_handle scene, mw_handle geometry);

/* Either a matrix, or scale, then rotation, then position. */
typedef struct mw_placement {
  bool has_matrix;
  double matrix[16];
  double position[3];
  double rotation[3]; /* About X, then Y, then Z, counter-clockwise. */
  bool has_normal;
  double normal[3]; /* In place of rotation: where local +Z points. Local X stays level. */
  double scale[3];
} mw_placement;

/* Replaces a matrix by its scale, rotation and position, so that one of them can be changed. Any shear is lost. */
MW_API mw_result mw_placement_decompose(mw_placement* placement);

/* glTF's metallic-roughness model. */
typedef struct mw_material {
  double color[3];
  bool unlit;
  double metallic;
  double roughness;
} mw_material;

typedef enum mw_visibility : int32_t {
  MW_VISIBILITY_EVERYWHERE,
  MW_VISIBILITY_DIRECT,  /* Mirrors do not show it. */
  MW_VISIBILITY_MIRRORS, /* Only they do, and it casts no shadow. */
  MW_VISIBILITY_NOWHERE
} mw_visibility;

typedef struct mw_mesh_desc {
  mw_placement placement;
  mw_handle geometry;
  mw_material material;
  mw_visibility visibility;
} mw_mesh_desc;

MW_API mw_result mw_mesh_defaults(mw_mesh_desc* desc);
MW_API mw_result mw_mesh_create(mw_handle scene, const mw_mesh_desc* desc, mw_handle* mesh);
MW_API mw_result mw_mesh_get(mw_handle scene, mw_handle mesh, mw_mesh_desc* desc);
MW_API mw_result mw_mesh_set(mw_handle scene, mw_handle mesh, const mw_mesh_desc* desc);
/* Changes only its position, far quicker than mw_mesh_set does. A matrix is decomposed first. */
MW_API mw_result mw_mesh_move(mw_handle scene, mw_handle mesh, const double position[3]);
MW_API mw_result mw_mesh_destroy(mw_handle scene, mw_handle mesh);

typedef enum mw_shape_type : int32_t {
  MW_SHAPE_TYPE_CIRCLE,
  MW_SHAPE_TYPE_RECTANGLE,
  MW_SHAPE_TYPE_POLYGON
} mw_shape_type;

/* Lies in the local XY plane and reflects toward local +Z. From behind it is not drawn. */
typedef struct mw_mirror_shape {
  mw_shape_type type;
  double radius; /* Of a circle. */
  double width;  /* Of a rectangle. */
  double height;
  const double* points; /* Of a polygon: x, y, x, y. It may be concave, but not cross itself. At most 10,000. */
  uint32_t point_count;
} mw_mirror_shape;

/* All that makes a mirror less than perfect. A length that is left out follows the size of the largest mesh or model.
 */
typedef struct mw_coating {
  double roughness;    /* From 0 to 1. The reflection is sharp at a contact, and blurs with distance. */
  double reflectivity; /* Seen head-on, from 0 to 1. The rest of the light is the base's. */
  bool fresnel;        /* The reflectivity rises to 1 at a grazing angle. */
  double color[3];     /* Of the matte base, or of deep water. */
  double opacity;      /* Of the base. At 0, only the reflection and the shadow are drawn. */
  mw_handle texture;   /* Multiplies the colour, or 0. */
  mw_handle normal_map;
  double normal_scale;
  bool has_texture_size;
  double texture_size; /* Of one repeat of both, in local units. Without it they are stretched over the shape. */
  double shadow;       /* How dark the contact shadow is, from 0 to 1. */
  bool has_shadow_height;
  double shadow_height; /* What is higher than this casts none. */
  bool fade;            /* The reflection fades with height, */
  bool has_fade_height;
  double fade_height; /* and is gone at this one. */
  double rim_fade;    /* The share of the radius over which all of it fades out. */
  bool water;         /* It ripples, and what lies beneath shows through. */
  bool has_clarity;
  double clarity; /* The way through water in which 63% of the light is lost. */
  bool has_ripple_length;
  double ripple_length; /* Of the longest waves. */
  bool has_ripple_height;
  double ripple_height;
  double ripple_speed;
} mw_coating;

typedef enum mw_finish : int32_t {
  MW_FINISH_MIRROR,
  MW_FINISH_POLISHED,
  MW_FINISH_INVISIBLE,
  MW_FINISH_WATER
} mw_finish;

MW_API mw_result mw_coating_of(mw_finish finish, mw_coating* coating);

typedef struct mw_mirror_desc {
  mw_placement placement;
  double tint[3]; /* Multiplies the reflected light. */
  bool has_resolution;
  double resolution; /* Draws it through a texture with this many texels to a canvas pixel. At most 4. */
  double clip_bias;  /* How far behind the mirror things are cut off, in world units. */
  mw_coating coating;
} mw_mirror_desc;

MW_API mw_result mw_mirror_defaults(mw_mirror_desc* desc);
MW_API mw_result mw_mirror_create(mw_handle scene, const mw_mirror_desc* desc, const mw_mirror_shape* shape,
                                  mw_handle* mirror);
MW_API mw_result mw_mirror_get(mw_handle scene, mw_handle mirror, mw_mirror_desc* desc);
/* With a null `shape` it keeps the one that it has. One that was made from a model keeps its placement too. */
MW_API mw_result mw_mirror_set(mw_handle scene, mw_handle mirror, const mw_mirror_desc* desc,
                               const mw_mirror_shape* shape);
MW_API mw_result mw_mirror_destroy(mw_handle scene, mw_handle mirror);

/* ---- Pictures. At most 65,535 pixels a side and 2^28 in all. ---- */

/* sRGB with straight alpha, four bytes to a pixel, in rows from the top. */
typedef struct mw_pixels {
  int32_t width;
  int32_t height;
  const uint8_t* data; /* At a multiple of four. */
} mw_pixels;

typedef struct mw_image_info {
  mw_pixels pixels; /* Upright, but still in the colours of their profile. */
  bool has_focal_length;
  double focal_length; /* In pixels. */
  const uint8_t* icc_profile;
  uint32_t icc_profile_length;
} mw_image_info;

/* Decodes a JPEG or PNG file with stb_image. One that is too large is refused from its header. */
MW_API mw_result mw_image_decode(const uint8_t* bytes, uint32_t length, mw_handle* image);
/* The pointers in `info` last as long as the image. */
MW_API mw_result mw_image_get(mw_handle image, mw_image_info* info);
MW_API mw_result mw_image_destroy(mw_handle image);

typedef struct mw_bytes {
  const uint8_t* data;
  uint32_t length;
} mw_bytes;

/* Encodes a PNG file with stb_image_write, with the colour profile if its length is not 0. */
MW_API mw_result mw_file_encode_png(const mw_pixels* pixels, const uint8_t* icc_profile, uint32_t length,
                                    mw_handle* file);
/* The bytes last as long as the file. */
MW_API mw_result mw_file_get(mw_handle file, mw_bytes* bytes);
MW_API mw_result mw_file_destroy(mw_handle file);

/* ---- Quads, without a GPU. A quad is x and y of its top left, top right, bottom right and bottom left. ---- */

typedef enum mw_warp_mode : int32_t { MW_WARP_MODE_PERSPECTIVE, MW_WARP_MODE_BILINEAR } mw_warp_mode;

/* Only a convex quad has a perspective: the next two are mapped bilinearly, and a degenerate one not at all. */
typedef enum mw_quad_shape : int32_t {
  MW_QUAD_SHAPE_CONVEX,
  MW_QUAD_SHAPE_CONCAVE,
  MW_QUAD_SHAPE_CROSSED,
  MW_QUAD_SHAPE_DEGENERATE
} mw_quad_shape;

typedef struct mw_quad_map {
  double from[8];
  double to[8];
  mw_warp_mode mode;
} mw_quad_map;

/* Only a map of perspective has matrices. */
typedef struct mw_homography {
  bool has_matrix;
  double matrix[9]; /* Takes (x, y, 1) to (wx, wy, w). */
  bool has_css;
  double css[16]; /* The same, for matrix3d() under a transform-origin of 0 0. */
} mw_homography;

MW_API mw_result mw_quad_get_homography(const mw_quad_map* map, mw_homography* homography);
/* In place. `length` counts numbers, two to a point. Where there is no such point, both become NaN. */
MW_API mw_result mw_quad_map_points(const mw_quad_map* map, double* points, uint32_t length);

typedef enum mw_paper : int32_t {
  MW_PAPER_A3,
  MW_PAPER_A4,
  MW_PAPER_A5,
  MW_PAPER_LETTER,
  MW_PAPER_LEGAL,
  MW_PAPER_ID_CARD
} mw_paper;

/* A rectangle in a photo. All that has a flag may be left out, so a zeroed struct will do for a start. */
typedef struct mw_page_desc {
  double corners[8];
  int32_t image_width;
  int32_t image_height;
  bool has_focal_length;
  double focal_length; /* In pixels. It overrides what the corners say. */
  bool has_image_focal_length;
  double image_focal_length; /* From Exif. It counts where the corners cannot tell. */
  bool has_width;
  int32_t width; /* Of the result. With neither side given, it keeps the photo's detail. */
  bool has_height;
  int32_t height;
  bool has_paper;
  mw_paper paper; /* Its proportions, upright or on its side as the page lies. */
  bool has_dpi;
  double dpi; /* With a paper, in place of a size. */
} mw_page_desc;

typedef struct mw_rect {
  int32_t x;
  int32_t y;
  int32_t width;
  int32_t height;
} mw_rect;

typedef struct mw_page {
  int32_t width;
  int32_t height;
  double aspect;       /* Width over height, before rounding. */
  double focal_length; /* The one that was found, given or guessed. */
  bool estimated;      /* It was guessed, and the proportions depend on it. */
  mw_rect needed;      /* The part of the photo that mw_rectify reads. */
} mw_page;

MW_API mw_result mw_page_measure(const mw_page_desc* desc, mw_page* page);

typedef enum mw_photo_plane : int32_t { MW_PHOTO_PLANE_FLOOR, MW_PHOTO_PLANE_WALL } mw_photo_plane;

/*
 * A rectangle in a photo, to find the camera by. It is centred on the origin with its top edge along +X, and that edge
 * lies toward -Z on the floor or toward +Y on a wall. A zeroed struct will do for a start.
 */
typedef struct mw_photo_desc {
  double corners[8];
  double image_size[2];
  mw_photo_plane plane;
  bool has_principal_point;
  double principal_point[2]; /* Of a cropped photo. Without it, the middle. */
  bool has_focal_length;
  double focal_length; /* In pixels. It overrides what the corners say. */
  bool has_image_focal_length;
  double image_focal_length; /* From Exif. It counts where the corners cannot tell as well. */
  bool has_aspect;
  double aspect; /* The rectangle's width over its height, to find the focal length by. */
  bool has_width;
  double width; /* Either side sets the scale. With neither, the width is 1. */
  bool has_height;
  double height;
} mw_photo_desc;

typedef struct mw_photo_camera {
  mw_camera_desc camera;
  double focal_length;
  double focal_length_error; /* The share of it that half a pixel at each corner makes. 0 for one that was given. */
  double aspect;
  double size[2];    /* The rectangle's width and height. */
  double matrix[16]; /* Places the camera in the world: the inverse of its view. */
} mw_photo_camera;

/* It fails where nothing gives the focal length to within 20%. */
MW_API mw_result mw_camera_from_quad(const mw_photo_desc* desc, mw_photo_camera* found);

/* Some rows of a picture that is being made. Strips of about 64 rows stay in the cache, and let the engine optimise. */
typedef struct mw_strip {
  int32_t width; /* Of the whole picture. */
  int32_t height;
  int32_t first_row;
  int32_t row_count;
  uint8_t* data; /* These rows, as in mw_pixels. */
} mw_strip;

/* Cuts a convex quad out of a photo and straightens it. What lies outside the photo is transparent. */
MW_API mw_result mw_rectify(const mw_pixels* photo, const double corners[8], const mw_strip* strip);
/* The counterpart: draws a picture on a quad, over what the strip holds. */
MW_API mw_result mw_draw_on_quad(const mw_pixels* picture, const double corners[8], mw_warp_mode mode,
                                 const mw_strip* strip);

/* ---- Warps ---- */

typedef enum mw_tool : int32_t { MW_TOOL_CORNERS, MW_TOOL_MESH, MW_TOOL_MASK } mw_tool;

typedef struct mw_warp_desc {
  double stage[2]; /* Its size, in the units of all corners. It is scaled evenly to fit the canvas, and centred. */
  double background[4];
  bool grid; /* Shows a calibration grid in place of each picture but the backdrop. */
  /* The rest applies to the warp's own canvas, and not to outputs and exports. */
  bool editable;      /* Shows handles. */
  mw_tool tool;       /* Which ones. */
  double zoom;        /* From 0.25 to 256. At 1 the stage just fits. */
  double center[2];   /* What shows in the middle, in fractions of the stage. */
  double pixel_ratio; /* Canvas pixels to a CSS pixel. */
} mw_warp_desc;

typedef struct mw_warp_info {
  uint32_t layer_count;

  mw_handle selected; /* A layer, or 0 if there is none. */
  bool can_undo;
  bool can_redo;
} mw_warp_info;

/* `context` is as for a scene, but needs no depth or stencil buffer. */
MW_API mw_result mw_warp_defaults(mw_warp_desc* desc);
MW_API mw_result mw_warp_create(uintptr_t context, const mw_warp_desc* desc, mw_handle* warp);
MW_API mw_result mw_warp_get(mw_handle warp, mw_warp_desc* desc);
MW_API mw_result mw_warp_set(mw_handle warp, const mw_warp_desc* desc);
MW_API mw_result mw_warp_get_info(mw_handle warp, mw_warp_info* info);
/* From the bottom up. */
MW_API mw_result mw_warp_get_layer(mw_handle warp, uint32_t index, mw_handle* layer);
/* With its layers, outputs and exports. */
MW_API mw_result mw_warp_destroy(mw_handle warp);

/* Issues the whole frame on the warp's own canvas, for an `output` of 0. It does nothing while the context is lost. */
MW_API mw_result mw_warp_render(mw_handle warp, mw_handle output);
/* Call it when that canvas's context is lost. Once it is restored, give each layer its picture again. */
MW_API mw_result mw_warp_release_gpu(mw_handle warp, mw_handle output);

/* One more canvas that shows the warp, without handles. Give each layer its picture again. */
MW_API mw_result mw_output_create(mw_handle warp, uintptr_t context, mw_handle* output);
MW_API mw_result mw_output_destroy(mw_handle warp, mw_handle output);

typedef struct mw_picture {
  mw_pixels pixels;
  int32_t lent_image; /* Where `pixels.data` is null: a browser image, from `lendImage` in JavaScript. */
  bool opaque;        /* Saves a pass, if that is known. */
  bool has_density;
  double density; /* Its pixels to one source pixel, for a drawing that was rasterised finer than its own size. */
} mw_picture;

/*
 * Reads the header of a file that another decoder is to open. It fails for a JPEG or PNG file that is truncated or too
 * large, and sets `opaque` for a JPEG file. It passes any other format.
 */
MW_API mw_result mw_picture_inspect(const uint8_t* bytes, uint32_t length, mw_picture* picture);

typedef enum mw_blend : int32_t { MW_BLEND_NORMAL, MW_BLEND_MULTIPLY, MW_BLEND_SCREEN, MW_BLEND_ADD } mw_blend;
typedef enum mw_fit : int32_t { MW_FIT_FILL, MW_FIT_COVER, MW_FIT_CONTAIN } mw_fit;

/* x, y, x, y. Those that mw_layer_get gives last until the layer changes. */
typedef struct mw_points {
  const double* data;
  uint32_t count;
} mw_points;

/* Bends a layer smoothly on top of its corners. */
typedef struct mw_control_mesh {
  int32_t columns; /* Of points, from 2 to 17. */
  int32_t rows;
  mw_points points; /* In the quad's unit square, in rows from the top. With none, they follow the present shape. */
} mw_control_mesh;

typedef struct mw_layer_desc {
  bool has_corners; /* Without them, the picture is fitted into the stage. */
  double corners[8];
  mw_warp_mode mode;
  bool backdrop; /* It lies below the others, is always fitted into the stage, and has no handles. */
  int32_t order; /* A higher one lies on top. Of equals, the later does. */
  bool has_source_corners;
  double source_corners[8]; /* The quad of the picture that shows, in its pixels. */
  mw_fit fit;
  bool has_aspect;
  double aspect; /* Of the rectangle that the corners stand for, for `fit`. Without it, it is worked out. */
  double opacity;
  mw_blend blend;    /* As in CSS. */
  double brightness; /* These two multiply linear light. */
  double tint[3];
  mw_points mask; /* A polygon on the stage, inside which the layer is hidden. At most 200 points. */
  double feather; /* The width of the mask's edge, in stage units. */
  bool has_mesh;
  mw_control_mesh mesh;
  double soft_edges[4]; /* How much of the picture fades out at its top, right, bottom and left, from 0 to 1. */
  double gamma;         /* The projector's, so that two fades that overlap sum to even light. */
} mw_layer_desc;

typedef struct mw_layer_info {
  mw_quad_shape shape;
  double size[2];           /* Of its picture, in source pixels. */
  mw_homography homography; /* From source pixels to the stage. */
} mw_layer_info;

/* A point that may not exist. */
typedef struct mw_point2 {
  bool has_point;
  double point[2];
} mw_point2;

MW_API mw_result mw_layer_defaults(mw_layer_desc* desc);
MW_API mw_result mw_layer_create(mw_handle warp, const mw_layer_desc* desc, const mw_picture* picture,
                                 mw_handle* layer);
MW_API mw_result mw_layer_get(mw_handle warp, mw_handle layer, mw_layer_desc* desc);
MW_API mw_result mw_layer_set(mw_handle warp, mw_handle layer, const mw_layer_desc* desc);
MW_API mw_result mw_layer_set_picture(mw_handle warp, mw_handle layer, const mw_picture* picture);
/* One upload and one texture serve them all. */
MW_API mw_result mw_layers_set_picture(mw_handle warp, const mw_handle* layers, uint32_t count,
                                       const mw_picture* picture);
MW_API mw_result mw_layer_get_info(mw_handle warp, mw_handle layer, mw_layer_info* info);
MW_API mw_result mw_layer_destroy(mw_handle warp, mw_handle layer);

/* Within its outline: flips the picture left to right if `flip`, and then turns it clockwise. */
MW_API mw_result mw_layer_reorient(mw_handle warp, mw_handle layer, bool flip, int32_t quarter_turns);

/* From the picture's pixels to stage units and back. There is no point past the horizon or a fold. */
MW_API mw_result mw_layer_to_stage(mw_handle warp, mw_handle layer, double x, double y, mw_point2* on_stage);
MW_API mw_result mw_layer_to_source(mw_handle warp, mw_handle layer, double x, double y, mw_point2* in_source);
/* Takes a box of this size onto the layer's corners, as they show now on a canvas of that CSS size. */
MW_API mw_result mw_layer_pin(mw_handle warp, mw_handle layer, double width, double height, double view_width,
                              double view_height, mw_homography* homography);

/* ---- Editing a warp ---- */

/* Drags points, edges and layers. With shift, the middle button or two fingers, it pans and zooms. */
MW_API mw_result mw_warp_pointer(mw_handle warp, const mw_pointer_event* event, mw_input_outcome* outcome);
/* Zooms about the event's position, out for a positive delta in CSS pixels. */
MW_API mw_result mw_warp_wheel(mw_handle warp, const mw_pointer_event* event, double delta, mw_input_outcome* outcome);
/* Arrows nudge what is selected, ten times as far with shift. Plus, minus and zero zoom. */
MW_API mw_result mw_warp_key(mw_handle warp, const mw_key_event* event, mw_input_outcome* outcome);
/* Makes the present state one that MW_KEY_UNDO returns to. Each edit by pointer or key does so by itself. */
MW_API mw_result mw_warp_checkpoint(mw_handle warp);

typedef enum mw_part : int32_t {
  MW_PART_BODY,
  MW_PART_CORNER,
  MW_PART_EDGE,
  MW_PART_MESH_POINT,
  MW_PART_MASK_POINT,
  MW_PART_RING /* It turns the subject of a backdrop. */
} mw_part;

/* Something that has a handle. */
typedef struct mw_grip {
  mw_handle layer;
  mw_part part;
  int32_t index;
  double point[2]; /* On the stage. mw_warp_select ignores it. */
} mw_grip;

typedef struct mw_grips {
  const mw_grip* data; /* They last until the next call. */
  uint32_t count;
} mw_grips;

MW_API mw_result mw_warp_get_grips(mw_handle warp, mw_grips* grips);
MW_API mw_result mw_warp_select(mw_handle warp, const mw_grip* grip);

/* ---- Exporting a warp ---- */

/* With one side given, the other follows the stage. With none, the size is the backdrop's or else the stage's. */
typedef struct mw_export_desc {
  bool has_width;
  int32_t width;
  bool has_height;
  int32_t height;
} mw_export_desc;

typedef struct mw_export {
  mw_handle handle;
  int32_t width;
  int32_t height;
  int32_t tile_count;
} mw_export;

typedef struct mw_tile {
  int32_t x;
  int32_t y;
  mw_pixels pixels; /* They last until the next tile. */
} mw_tile;

/* The export shows the warp as it is now, whatever changes between its tiles. */
MW_API mw_result mw_export_create(mw_handle warp, const mw_export_desc* desc, mw_export* created);
MW_API mw_result mw_export_next(mw_handle warp, mw_handle handle, mw_tile* tile);
MW_API mw_result mw_export_destroy(mw_handle warp, mw_handle handle);

/* ---- Stills of a scene ---- */

/*
 * The size is the backdrop's or else the canvas's, or keeps those proportions. The `handle` is 0: a still keeps nothing
 * between its tiles.
 */
MW_API mw_result mw_still_measure(mw_handle scene, const mw_export_desc* desc, mw_export* still);
/* The pixels last until the next tile or frame. */
MW_API mw_result mw_still_draw(mw_handle scene, const mw_export_desc* desc, int32_t index, mw_tile* tile);

/* ---- Textures and models. An asset is laid out as in glTF 2.0, with -1 for an index that is left out. ---- */

/* Colours are sRGB. Other textures, such as normal maps, hold plain numbers. */
MW_API mw_result mw_texture_create(mw_handle scene, const mw_picture* picture, bool holds_colors, mw_handle* texture);
MW_API mw_result mw_texture_set_picture(mw_handle scene, mw_handle texture, const mw_picture* picture);
/* Mirrors do without it from then on. It fails while a model or the backdrop uses it. */
MW_API mw_result mw_texture_destroy(mw_handle scene, mw_handle texture);

typedef enum mw_component : int32_t {
  MW_COMPONENT_INT8,
  MW_COMPONENT_UINT8,
  MW_COMPONENT_INT16,
  MW_COMPONENT_UINT16,
  MW_COMPONENT_UINT32,
  MW_COMPONENT_FLOAT
} mw_component;

typedef struct mw_accessor {
  const void* data; /* Without gaps. */
  uint32_t count;
  int32_t width; /* Numbers to an element. */
  mw_component component;
  bool normalized;
} mw_accessor;

typedef enum mw_wrap : int32_t { MW_WRAP_REPEAT, MW_WRAP_CLAMP, MW_WRAP_MIRROR } mw_wrap;
typedef enum mw_mipmaps : int32_t { MW_MIPMAPS_LINEAR, MW_MIPMAPS_NEAREST, MW_MIPMAPS_NONE } mw_mipmaps;

typedef struct mw_map {
  mw_handle texture; /* Or 0. */
  mw_wrap wrap_s;
  mw_wrap wrap_t;
  bool magnify_nearest;
  bool minify_nearest;
  mw_mipmaps mipmaps;
  int32_t uv_set;   /* 0 or 1. */
  double offset[2]; /* As in KHR_texture_transform. */
  double rotation_radians;
  double scale[2];
} mw_map;

typedef enum mw_alpha_mode : int32_t { MW_ALPHA_MODE_OPAQUE, MW_ALPHA_MODE_MASK, MW_ALPHA_MODE_BLEND } mw_alpha_mode;

typedef struct mw_model_material {
  mw_list name; /* Of UTF-8 bytes. */
  double color[4];
  double metallic;
  double roughness;
  double emissive[3];
  double normal_scale;
  double occlusion_strength;
  double transmission; /* Makes it glass, which is blended and bends nothing. */
  mw_alpha_mode alpha_mode;
  double alpha_cutoff;
  bool double_sided;
  bool unlit;
  mw_map color_map;
  mw_map metallic_roughness_map;
  mw_map normal_map;
  mw_map occlusion_map;
  mw_map emissive_map;
  mw_map transmission_map;
} mw_model_material;

typedef enum mw_topology : int32_t {
  MW_TOPOLOGY_POINTS,
  MW_TOPOLOGY_LINES,
  MW_TOPOLOGY_LINE_LOOP,
  MW_TOPOLOGY_LINE_STRIP,
  MW_TOPOLOGY_TRIANGLES,
  MW_TOPOLOGY_TRIANGLE_STRIP,
  MW_TOPOLOGY_TRIANGLE_FAN
} mw_topology;

/* Accessors. */
typedef struct mw_morph_target {
  int32_t position;
  int32_t normal;
  int32_t tangent;
} mw_morph_target;

typedef struct mw_primitive {
  mw_topology topology;
  int32_t material; /* It must have one. */
  int32_t indices;  /* This and the attributes are accessors. */
  int32_t position;
  int32_t normal;
  int32_t tangent;
  int32_t uv0;
  int32_t uv1;
  int32_t color;
  int32_t joints0;
  int32_t weights0;
  int32_t joints1;
  int32_t weights1;
  mw_list targets; /* Of mw_morph_target. */
} mw_primitive;

typedef struct mw_node {
  mw_list name;     /* Of UTF-8 bytes. */
  mw_list children; /* These two are of int32_t. */
  mw_list primitives;
  bool has_matrix;
  double matrix[16];
  double translation[3];
  double rotation[4]; /* A quaternion: x, y, z, w. */
  double scale[3];
  mw_list weights; /* Of double. */
  int32_t skin;
  int32_t lamp;
  int32_t instance_translations; /* Accessors, as in EXT_mesh_gpu_instancing. */
  int32_t instance_rotations;
  int32_t instance_scales;
} mw_node;

typedef struct mw_skin {
  mw_list joints; /* Of int32_t. At most 2,048. */
  int32_t inverse_bind_matrices;
} mw_skin;

typedef enum mw_path : int32_t { MW_PATH_TRANSLATION, MW_PATH_ROTATION, MW_PATH_SCALE, MW_PATH_WEIGHTS } mw_path;
typedef enum mw_interpolation : int32_t {
  MW_INTERPOLATION_LINEAR,
  MW_INTERPOLATION_STEP,
  MW_INTERPOLATION_CUBICSPLINE
} mw_interpolation;

typedef struct mw_channel {
  int32_t node;
  mw_path path;
  mw_interpolation interpolation;
  int32_t times; /* These two are accessors. */
  int32_t values;
} mw_channel;

typedef struct mw_animation {
  mw_list channels; /* Of mw_channel. */
} mw_animation;

typedef enum mw_lamp_type : int32_t { MW_LAMP_TYPE_DIRECTIONAL, MW_LAMP_TYPE_POINT, MW_LAMP_TYPE_SPOT } mw_lamp_type;

/* As in KHR_lights_punctual. A scene holds at most 48. */
typedef struct mw_lamp {
  mw_lamp_type type;
  double color[3];
  double intensity;
  bool has_range;
  double range;
  double inner_radians;
  double outer_radians;
} mw_lamp;

/* In all the accessors of an asset. */
enum { MW_MAX_MODEL_NUMBERS = 1 << 27 };

/* At most 20 million triangles, and 500,000 meshes and instances. */
typedef struct mw_asset {
  mw_list accessors;
  mw_list materials; /* Of mw_model_material. */
  mw_list primitives;
  mw_list nodes;
  mw_list roots; /* Of int32_t: the nodes that are shown, with all below them. */
  mw_list skins;
  mw_list animations;
  mw_list lamps;
} mw_asset;

typedef struct mw_model_desc {
  mw_placement placement;
  mw_visibility visibility;
  double time;  /* Of the chosen animations, in seconds. */
  bool playing; /* Without `loop`, it turns off at the end. */
  double speed;
  bool loop;
} mw_model_desc;

MW_API mw_result mw_model_defaults(mw_model_desc* desc);
MW_API mw_result mw_model_create(mw_handle scene, const mw_asset* asset, const mw_model_desc* desc, mw_handle* model);
MW_API mw_result mw_model_get(mw_handle scene, mw_handle model, mw_model_desc* desc);
MW_API mw_result mw_model_set(mw_handle scene, mw_handle model, const mw_model_desc* desc);
/* With the mirrors that were made from it. Its textures stay. */
MW_API mw_result mw_model_destroy(mw_handle scene, mw_handle model);

MW_API mw_result mw_model_get_duration(mw_handle scene, mw_handle model, uint32_t animation, double* seconds);
/* Those that its time applies to. With none, as at first, it is in its rest pose. */
MW_API mw_result mw_model_choose_animations(mw_handle scene, mw_handle model, const int32_t* animations,
                                            uint32_t count);

/*
 * Makes a mirror of each face of the flat meshes that have a node or a material of this name. They follow the model,
 * so the placement in `desc` is ignored. Their handles last in `mirrors` until the next call.
 */
MW_API mw_result mw_model_add_mirrors(mw_handle scene, mw_handle model, const char* name, uint32_t name_length,
                                      const mw_mirror_desc* desc, mw_list* mirrors);

/* ---- A photo behind a scene. The canvas must have alpha. ---- */

typedef struct mw_photo_info {
  bool has_focal_length;
  double focal_length; /* In pixels, from Exif. */
} mw_photo_info;

/* As mw_picture_inspect, for what the file says of the lens. */
MW_API mw_result mw_photo_inspect(const uint8_t* bytes, uint32_t length, mw_photo_info* info);

typedef struct mw_backdrop_desc {
  mw_handle texture;   /* Of colours. It is scaled evenly to fit the canvas, and centred. */
  mw_photo_desc photo; /* The corners may run either way round. A width with a height gives the aspect. */
  bool pinned;         /* The corners count: each frame sets the scene's camera, in register with the photo. */
  bool has_subject;
  mw_box subject;     /* Around what is to stand on the rectangle's plane, before it is placed. */
  double position[2]; /* From the rectangle's middle, toward its right and its bottom edge. */
  double turn;        /* Counter-clockwise, about the plane's normal. */
  double scale;
  bool editable; /* Shows handles. A photo that is not pinned gets corners to start from. */
  bool grid;     /* Shows the plane while it is editable. */
  bool has_view_width;
  double view_width; /* Of the canvas in CSS pixels, by which handles keep their size. */
} mw_backdrop_desc;

typedef struct mw_backdrop_info {
  bool has_found;
  mw_photo_camera found; /* From the last corners that gave a camera. The next two count only with it. */
  double subject[16];    /* Give the subject this matrix, after each change. */
  double floor[16];      /* And this one to a mirror that is a circle of radius 1. */
  bool can_undo;
  bool can_redo;
} mw_backdrop_info;

MW_API mw_result mw_backdrop_defaults(mw_backdrop_desc* desc);
/* A scene has one, so it takes the place of the last. */
MW_API mw_result mw_backdrop_create(mw_handle scene, const mw_backdrop_desc* desc);
MW_API mw_result mw_backdrop_get(mw_handle scene, mw_backdrop_desc* desc);
/* It fails if `photo` has changed and gives no camera. */
MW_API mw_result mw_backdrop_set(mw_handle scene, const mw_backdrop_desc* desc);
MW_API mw_result mw_backdrop_get_info(mw_handle scene, mw_backdrop_info* info);
/* Handles may be dragged to where they give no camera. Then the last one stays, and this fails with the cause. */
MW_API mw_result mw_backdrop_check(mw_handle scene);
/* Its texture stays. */
MW_API mw_result mw_backdrop_destroy(mw_handle scene);

/* As for a warp, and they also move and turn the subject. A grip's `layer` is 1 for the rectangle, 2 for the subject.
 */
MW_API mw_result mw_backdrop_pointer(mw_handle scene, const mw_pointer_event* event, mw_input_outcome* outcome);
MW_API mw_result mw_backdrop_wheel(mw_handle scene, const mw_pointer_event* event, double delta,
                                   mw_input_outcome* outcome);
MW_API mw_result mw_backdrop_key(mw_handle scene, const mw_key_event* event, mw_input_outcome* outcome);
MW_API mw_result mw_backdrop_get_grips(mw_handle scene, mw_grips* grips);
MW_API mw_result mw_backdrop_select(mw_handle scene, const mw_grip* grip);

#ifdef __cplusplus
}
#endif

#endif /* MIRRORWARP_H */
