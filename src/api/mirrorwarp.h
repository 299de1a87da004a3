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
  MW_KEY_ESCAPE,
  MW_KEY_ONE,
  MW_KEY_TWO,
  MW_KEY_THREE,
  MW_KEY_FOUR
} mw_key;

typedef struct mw_key_event {
  mw_key key;
  bool shift;
} mw_key_event;

typedef enum mw_cursor : int32_t { MW_CURSOR_DEFAULT, MW_CURSOR_GRAB, MW_CURSOR_GRABBING, MW_CURSOR_MOVE } mw_cursor;

typedef struct mw_input_outcome {
  bool handled;     /* The page should do nothing else with the event, and capture a pointer that went down. */
  bool redraw;      /* A new frame is needed. */
  bool changed;     /* A value changed, as for a form control's `input` event. */
  bool committed;   /* An edit ended, as for its `change` event. */
  mw_cursor cursor; /* After a pointer event. */
} mw_input_outcome;

/* ---- Scenes ---- */

typedef enum mw_environment : int32_t { MW_ENVIRONMENT_STUDIO, MW_ENVIRONMENT_NONE } mw_environment;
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
/* With its geometries, meshes and mirrors. */
MW_API mw_result mw_scene_destroy(mw_handle scene);

MW_API mw_result mw_scene_get_camera(mw_handle scene, mw_camera_desc* desc);
MW_API mw_result mw_scene_set_camera(mw_handle scene, const mw_camera_desc* desc);

/* Issues the whole frame, at the canvas's present size. It does nothing while the context is lost. */
MW_API mw_result mw_scene_render(mw_handle scene);
/* Of the last frame. */
MW_API mw_result mw_scene_get_stats(mw_handle scene, mw_scene_stats* stats);
/* Call it when the context is lost. The next frame makes every GL object again. */
MW_API mw_result mw_scene_release_gpu(mw_handle scene);

/* Drag to orbit; with shift, another button or two fingers to pan; pinch to zoom. */
MW_API mw_result mw_scene_pointer(mw_handle scene, const mw_pointer_event* event, mw_input_outcome* outcome);
/* Zooms out for a positive delta, in CSS pixels. */
MW_API mw_result mw_scene_wheel(mw_handle scene, double delta, mw_input_outcome* outcome);
/* Arrows orbit, or with shift pan. Plus and minus zoom. */
MW_API mw_result mw_scene_key(mw_handle scene, const mw_key_event* event, mw_input_outcome* outcome);
/* Moves the camera as input has asked. Call it before each frame for as long as `outcome` asks for a redraw. */
MW_API mw_result mw_scene_advance(mw_handle scene, double seconds, mw_input_outcome* outcome);

/* Counter-clockwise triangles. Lengths count numbers. At most 30 million vertices and 90 million indices. */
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

typedef struct mw_mesh_desc {
  mw_placement placement;
  mw_handle geometry;
  mw_material material;
} mw_mesh_desc;

MW_API mw_result mw_mesh_defaults(mw_mesh_desc* desc);
MW_API mw_result mw_mesh_create(mw_handle scene, const mw_mesh_desc* desc, mw_handle* mesh);
MW_API mw_result mw_mesh_get(mw_handle scene, mw_handle mesh, mw_mesh_desc* desc);
MW_API mw_result mw_mesh_set(mw_handle scene, mw_handle mesh, const mw_mesh_desc* desc);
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

typedef struct mw_mirror_desc {
  mw_placement placement;
  double tint[3]; /* Multiplies the reflected light. */
  bool has_resolution;
  double resolution; /* Draws it through a texture with this many texels to a canvas pixel. At most 4. */
  double clip_bias;  /* How far behind the mirror things are cut off, in world units. */
} mw_mirror_desc;

MW_API mw_result mw_mirror_defaults(mw_mirror_desc* desc);
MW_API mw_result mw_mirror_create(mw_handle scene, const mw_mirror_desc* desc, const mw_mirror_shape* shape,
                                  mw_handle* mirror);
MW_API mw_result mw_mirror_get(mw_handle scene, mw_handle mirror, mw_mirror_desc* desc);
/* With a null `shape` it keeps the one that it has. */
MW_API mw_result mw_mirror_set(mw_handle scene, mw_handle mirror, const mw_mirror_desc* desc,
                               const mw_mirror_shape* shape);
MW_API mw_result mw_mirror_destroy(mw_handle scene, mw_handle mirror);

/* ---- Pictures. At most 65,535 pixels a side and 2^28 in all. ---- */

typedef struct mw_picture {
  int32_t width;
  int32_t height;
  const uint8_t* pixels; /* sRGB with straight alpha, four bytes each, in rows from the top. */
  int32_t lent_image;    /* Where `pixels` is null: a browser image, from `lendImage` in JavaScript. */
} mw_picture;

typedef struct mw_image_info {
  mw_picture picture; /* Upright, but still in the colours of its profile. */
  bool has_focal_length;
  double focal_length; /* In pixels. */
  const uint8_t* icc_profile;
  uint32_t icc_profile_length;
} mw_image_info;

/* Decodes a JPEG or PNG file with stb_image. It needs no GPU. */
MW_API mw_result mw_image_decode(const uint8_t* bytes, uint32_t length, mw_handle* image);
/* The pointers in `info` last as long as the image. */
MW_API mw_result mw_image_get(mw_handle image, mw_image_info* info);
MW_API mw_result mw_image_destroy(mw_handle image);

/* ---- Warps ---- */

typedef struct mw_warp_desc {
  double stage[2]; /* Its size, in the units of all corners. It is scaled evenly to fit the canvas, and centred. */
  double background[4];
  bool editable;      /* Draws a handle on each corner. */
  double pixel_ratio; /* Canvas pixels to a CSS pixel, for the size of the handles. */
} mw_warp_desc;

/* `context` is as for a scene, but needs no depth or stencil buffer. */
MW_API mw_result mw_warp_defaults(mw_warp_desc* desc);
MW_API mw_result mw_warp_create(uintptr_t context, const mw_warp_desc* desc, mw_handle* warp);
MW_API mw_result mw_warp_get(mw_handle warp, mw_warp_desc* desc);
MW_API mw_result mw_warp_set(mw_handle warp, const mw_warp_desc* desc);
/* With its layers. */
MW_API mw_result mw_warp_destroy(mw_handle warp);

/* Issues the whole frame, at the canvas's present size. It does nothing while the context is lost. */
MW_API mw_result mw_warp_render(mw_handle warp);
/* Call it when the context is lost. Once it is restored, give each layer its picture again. */
MW_API mw_result mw_warp_release_gpu(mw_handle warp);

/* Drags corners and whole layers. */
MW_API mw_result mw_warp_pointer(mw_handle warp, const mw_pointer_event* event, mw_input_outcome* outcome);
/* One to four pick a corner, and escape lets it go. Arrows move it, or else its layer, by 1 or with shift 10. */
MW_API mw_result mw_warp_key(mw_handle warp, const mw_key_event* event, mw_input_outcome* outcome);

typedef enum mw_warp_mode : int32_t { MW_WARP_MODE_PERSPECTIVE, MW_WARP_MODE_BILINEAR } mw_warp_mode;

/* Only a convex quad has a perspective: the next two are drawn bilinear, and a degenerate one not at all. */
typedef enum mw_quad_shape : int32_t {
  MW_QUAD_SHAPE_CONVEX,
  MW_QUAD_SHAPE_CONCAVE,
  MW_QUAD_SHAPE_CROSSED,
  MW_QUAD_SHAPE_DEGENERATE
} mw_quad_shape;

typedef struct mw_layer_desc {
  bool has_corners;  /* Without them, the picture is fitted into the stage. */
  double corners[8]; /* x and y of the picture's top left, top right, bottom right and bottom left. */
  mw_warp_mode mode;
} mw_layer_desc;

typedef struct mw_layer_info {
  mw_quad_shape shape;
  int32_t width; /* Of its picture. */
  int32_t height;
} mw_layer_info;

/* A point that may not exist. */
typedef struct mw_point2 {
  bool has_point;
  double point[2];
} mw_point2;

/* A new layer lies on top. */
MW_API mw_result mw_layer_defaults(mw_layer_desc* desc);
MW_API mw_result mw_layer_create(mw_handle warp, const mw_layer_desc* desc, const mw_picture* picture,
                                 mw_handle* layer);
MW_API mw_result mw_layer_get(mw_handle warp, mw_handle layer, mw_layer_desc* desc);
MW_API mw_result mw_layer_set(mw_handle warp, mw_handle layer, const mw_layer_desc* desc);
MW_API mw_result mw_layer_set_picture(mw_handle warp, mw_handle layer, const mw_picture* picture);
MW_API mw_result mw_layer_get_info(mw_handle warp, mw_handle layer, mw_layer_info* info);
MW_API mw_result mw_layer_destroy(mw_handle warp, mw_handle layer);

/* From the picture's pixels to stage units and back. There is no point past the horizon or a fold. */
MW_API mw_result mw_layer_to_stage(mw_handle warp, mw_handle layer, double x, double y, mw_point2* on_stage);
MW_API mw_result mw_layer_to_source(mw_handle warp, mw_handle layer, double x, double y, mw_point2* in_source);

#ifdef __cplusplus
}
#endif

#endif /* MIRRORWARP_H */
