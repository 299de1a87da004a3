import factory from 'emscripten-modules/camera.js';
import { numberOf, numbersOf, objectOf, vec2Of } from '../arguments.js';
import { mw_axis, mw_camera_desc, mw_camera_matrices, mw_view_volume } from '../generated/bindings.js';
import type { Mat4, Vec2, Vec3 } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import { changedCopy } from '../wasm/numbers.js';
import type { Core, PointerCall } from '../wasm/runtime.js';
import type { Struct } from '../wasm/struct.js';
import { cameraOver, type Camera, type CameraOptions } from './camera.js';

/** An orthographic camera's box, or a frustum given by its sides on the near plane. Default -1 to 1, from 1 to 3 ahead. */
export interface ViewVolume extends Pick<CameraOptions, 'near' | 'far' | 'forward' | 'reversedDepth'> {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** [a, b, c, d] of ax + by + cz + d = 0. Its front is where that sum is positive. */
export type Plane = readonly [number, number, number, number];

/** Cameras and their steps, without a GPU. Matrices are column-major, and angles are degrees. */
export interface CameraMath {
  /** `size` is the viewport's, by default [1, 1]. */
  createCamera(options?: Partial<CameraOptions>, size?: Vec2): Camera;
  lookAt(options: Partial<Pick<CameraOptions, 'position' | 'target' | 'up' | 'forward'>>): number[];
  perspective(
    options: Partial<
      Pick<CameraOptions, 'fov' | 'fovAxis' | 'aspect' | 'shift' | 'near' | 'far' | 'forward' | 'reversedDepth'>
    >,
  ): number[];

  translation(offset: Vec3): number[];
  scaling(factors: Vec3): number[];
  /** These three turn the world back by a camera's own counter-clockwise angle, and so are clockwise. */
  rotationX(degrees: number): number[];
  rotationY(degrees: number): number[];
  rotationZ(degrees: number): number[];
  /** Rx · Ry · Rz · translate: the view of a camera turned about X, then Y, then Z, and moved to `position`. */
  viewFromAngles(angles: Vec3, position?: Vec3): number[];

  /** Moves the box's centre to the origin. */
  boxTranslation(box: Partial<ViewVolume>): number[];
  /** Scales the centred box to the clip cube. */
  boxScale(box: Partial<ViewVolume>): number[];
  /** boxScale · boxTranslation. */
  orthographic(box: Partial<ViewVolume>): number[];
  /** Squeezes a frustum, by way of the divide by w, into the box with the same near face and far plane. */
  perspectiveDivide(frustum: Partial<ViewVolume>): number[];
  /** orthographic · perspectiveDivide. It may be off axis, and `far` may be Infinity. */
  frustum(frustum: Partial<ViewVolume>): number[];

  reflection(plane: Plane): number[];
  /** Moves the near plane of a projection with forward depth onto a plane in view space. */
  oblique(projection: Mat4, plane: Plane): number[];

  /** The rightmost acts first. */
  multiply(...matrices: Mat4[]): number[];
  invert(matrix: Mat4): number[];
  /** Points as x, y, z, x, y, z. It divides by w. */
  transformPoints(matrix: Mat4, points: ArrayLike<number>): Float64Array;
}

const MATRIX: Struct<{ matrix: number[] }> = {
  size: 128,
  fields: { matrix: { offset: 0, type: 'double', length: 16 } },
};

const loadModule = lazyModule(factory, 'camera.wasm', () => new URL('./camera.wasm', import.meta.url));

/** Its description lives in JavaScript, so there is nothing to dispose. */
function createCamera(core: Core, options: Partial<CameraOptions> = {}, size: Vec2 = [1, 1]): Camera {
  const viewport = vec2Of(size, 'size');
  let saved: Uint8Array | undefined;
  const camera = cameraOver(core, {
    load(desc) {
      if (!saved) return core.mw_camera_defaults(desc);
      core.memory.set(saved, desc);
      return 0;
    },
    save(desc) {
      core.result(mw_camera_matrices, (out) => core.mw_camera_get_matrices(desc, ...viewport, out));
      saved = core.memory.slice(desc, desc + mw_camera_desc.size);
    },
    viewport: () => viewport,
  });
  camera.set(objectOf(options, 'options'));
  return camera;
}

export async function loadCameraMath(): Promise<CameraMath> {
  const core = await loadModule();
  const doubles = (values: unknown, name: string, length?: number): number =>
    core.copy(Float64Array.from(numbersOf(values, name, length)));
  const matrix = (call: PointerCall): number[] => core.result(MATRIX, call).matrix;
  const rotation = (axis: mw_axis) => (degrees: number) =>
    matrix((out) => core.mw_matrix_view_rotation(mw_axis.indexOf(axis), numberOf(degrees, 'degrees'), out));
  const ofVolume = (build: (volume: number, out: number) => number) => (volume: Partial<ViewVolume>) =>
    matrix((out) =>
      build(
        core.write(
          mw_view_volume,
          core.filled(mw_view_volume, core.mw_view_volume_defaults),
          objectOf(volume, 'volume'),
        ),
        out,
      ),
    );
  const scaling = (factors: Vec3): number[] =>
    matrix((out) => core.mw_matrix_scaling(doubles(factors, 'factors', 3), out));

  return {
    createCamera: (options, size) => createCamera(core, options, size),
    lookAt: (options) => createCamera(core, options).matrices().view,
    perspective: (options) =>
      createCamera(core, { ...objectOf(options, 'options'), type: 'perspective' }).matrices().projection,
    translation: (offset) => matrix((out) => core.mw_matrix_translation(doubles(offset, 'offset', 3), out)),
    scaling,
    rotationX: rotation('x'),
    rotationY: rotation('y'),
    rotationZ: rotation('z'),
    viewFromAngles: (angles, position = [0, 0, 0]) =>
      matrix((out) =>
        core.mw_matrix_view_from_angles(doubles(angles, 'angles', 3), doubles(position, 'position', 3), out),
      ),
    boxTranslation: ofVolume(core.mw_matrix_box_translation),
    boxScale: ofVolume(core.mw_matrix_box_scale),
    orthographic: ofVolume(core.mw_matrix_orthographic),
    perspectiveDivide: ofVolume(core.mw_matrix_perspective_divide),
    frustum: ofVolume(core.mw_matrix_frustum),
    reflection: (plane) => matrix((out) => core.mw_matrix_reflection(doubles(plane, 'plane', 4), out)),
    oblique: (projection, plane) =>
      matrix((out) => core.mw_matrix_oblique(doubles(projection, 'projection', 16), doubles(plane, 'plane', 4), out)),
    multiply: (...matrices) =>
      matrices.reduce<number[]>(
        (left, right) =>
          matrix((out) => core.mw_matrix_multiply(doubles(left, 'matrix', 16), doubles(right, 'matrix', 16), out)),
        scaling([1, 1, 1]),
      ),
    invert: (original) => matrix((out) => core.mw_matrix_invert(doubles(original, 'matrix', 16), out)),
    transformPoints: (transform, points) =>
      changedCopy(core, numbersOf(points, 'points'), (pointer, length) =>
        core.mw_matrix_transform_points(doubles(transform, 'matrix', 16), pointer, length),
      ),
  };
}
