import { objectOf, vec2Of, vec3Of } from '../arguments.js';
import { mw_camera_desc, mw_camera_matrices, mw_point3, mw_ray } from '../generated/bindings.js';
import type { Mat4, Vec2, Vec3 } from '../types.js';
import type { Core, PointerCall } from '../wasm/runtime.js';

/** Right-handed, Y up, angles in degrees. */
export interface CameraOptions {
  type: 'perspective' | 'orthographic';
  position: Vec3;
  target: Vec3;
  up: Vec3;
  near: number;
  /** A perspective camera's may be Infinity. */
  far: number;
  /** Perspective only. Vertical unless `fovAxis` says otherwise. */
  fov: number;
  fovAxis: 'vertical' | 'horizontal';
  /** Orthographic only: the height of the view in world units. */
  height: number;
  /** Moves the principal point right and up, in fractions of the view's width and height. */
  shift: Vec2;
  /** Width over height; null follows the viewport. */
  aspect: number | null;
  /** The axis of view space along which the camera looks. The picture is the same either way. */
  forward: 'negativeZ' | 'positiveZ';
  /** The projection, built or given, sends near to +1 and far to -1. */
  reversedDepth: boolean;
  /** The caller's own matrices, in place of the fields above; null returns to those. Mirrors work with any. */
  view: Mat4 | null;
  projection: Mat4 | null;
}

/** `view` and `projection`, and the same in four steps: divide · scale · rotate · translate. */
export type CameraMatrices = Record<'view' | 'projection' | 'translate' | 'rotate' | 'scale' | 'divide', number[]>;

export interface Ray {
  /** On the near plane. */
  origin: Vec3;
  /** Of unit length. */
  direction: Vec3;
}

/** Viewport points are in pixels from the top left. Depth runs from -1 to 1, as in the clip cube. */
export interface Camera {
  /** Keeps what it is not given, and accepts the other camera type's fields. */
  set(changes: Partial<CameraOptions>): void;
  get(): CameraOptions;
  matrices(): CameraMatrices;
  /** To [x, y, depth]; null for a point that is level with or behind a perspective camera. */
  project(point: Vec3): Vec3 | null;
  /** From [x, y, depth]; null for a depth at or past infinity. */
  unproject(point: Vec3): Vec3 | null;
  /** The line of sight through a point of the viewport, for picking. */
  ray(point: Vec2): Ray;
}

/** Where a camera's `mw_camera_desc` is kept. */
export interface CameraStore {
  load: PointerCall;
  save(desc: number): void;
  viewport(): Vec2;
}

export function cameraOver(core: Core, store: CameraStore): Camera {
  const desc = (): number => core.filled(mw_camera_desc, store.load);
  const viewed = (): [number, number, number] => [desc(), ...store.viewport()];
  return {
    set(changes) {
      core.check(store.load(core.scratch));
      store.save(core.write(mw_camera_desc, core.scratch, objectOf(changes, 'changes')));
    },
    get: () => core.result(mw_camera_desc, store.load),
    matrices: () => core.result(mw_camera_matrices, (out) => core.mw_camera_get_matrices(...viewed(), out)),
    project: (point) =>
      core.result(mw_point3, (out) => core.mw_camera_project(...viewed(), ...vec3Of(point, 'point'), out)).point,
    unproject: (point) =>
      core.result(mw_point3, (out) => core.mw_camera_unproject(...viewed(), ...vec3Of(point, 'point'), out)).point,
    ray: (point) => core.result(mw_ray, (out) => core.mw_camera_ray(...viewed(), ...vec2Of(point, 'point'), out)),
  };
}
