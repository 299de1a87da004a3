import { numbersOf, objectOf, pointsOf, vec2Of } from '../arguments.js';
import { mw_homography, mw_photo_camera, mw_photo_desc, mw_quad_map } from '../generated/bindings.js';
import type { Quad, WarpMode } from '../types.js';
import { changedCopy } from '../wasm/numbers.js';
import type { Core } from '../wasm/runtime.js';
import { loadModule, planPage } from './module.js';
import { photoCameraOf } from './photo-camera.js';
import type { PhotoCamera, PhotoOptions, QuadMap, QuadMath } from './types.js';

function quadMap(core: Core, from: number[], to: number[], mode?: WarpMode): QuadMap {
  const struct = (): number => core.struct(mw_quad_map, { from, to, mode });
  const { matrix, css } = core.result(mw_homography, (out) => core.mw_quad_get_homography(struct(), out));
  const mapPoints = (points: ArrayLike<number>): Float64Array =>
    core.scoped(() => changedCopy(core, numbersOf(points, 'points'), core.mw_quad_map_points.bind(null, struct())));
  return {
    map(point) {
      const [x = NaN, y = NaN] = mapPoints(vec2Of(point, 'point'));
      return Number.isNaN(x) ? null : [x, y];
    },
    mapPoints,
    inverse: () => quadMap(core, to, from, mode),
    homography: matrix,
    matrix3d: css && `matrix3d(${css.join(', ')})`,
  };
}

function cornersOf(quadOrSize: unknown): number[] {
  if (!Array.isArray(quadOrSize) || quadOrSize.length !== 2) return pointsOf(quadOrSize, 'from', 4);
  const [width, height] = vec2Of(quadOrSize, 'from');
  return [0, 0, width, 0, width, height, 0, height];
}

export async function cameraFromQuad(corners: Quad, options: PhotoOptions): Promise<PhotoCamera> {
  const core = await loadModule();
  const desc = { ...objectOf(options, 'options'), corners: pointsOf(corners, 'corners', 4) };
  const found = core.result(mw_photo_camera, (out) => core.mw_camera_from_quad(core.struct(mw_photo_desc, desc), out));
  return photoCameraOf(found, options.imageSize);
}

export async function loadQuadMath(): Promise<QuadMath> {
  const core = await loadModule();
  return {
    between: (from, to, mode) => quadMap(core, cornersOf(from), pointsOf(to, 'to', 4), mode),
    measurePage(image, corners, options = {}) {
      const { width, height, aspect, focalLength, estimated } = planPage(core, image, corners, options);
      return { width, height, aspect, focalLength, estimated };
    },
  };
}
