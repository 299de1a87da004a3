// The package's entry. Each function fetches its own code and wasm module on first use, so importing this does no work.
import type { CameraMath } from './camera/math.js';
import { causedBy } from './error.js';
import type { Scene, SceneOptions } from './scene/types.js';
import type { Canvas, Pixels } from './types.js';
import type { Warp, WarpOptions } from './warp/types.js';

export type { Camera, CameraMatrices, CameraOptions, Ray } from './camera/camera.js';
export type { CameraMath, Plane, ViewVolume } from './camera/math.js';
export { MirrorwarpError, type ErrorCode } from './error.js';
export type * from './scene/types.js';
export type * from './types.js';
export type * from './warp/types.js';

function missing(error: unknown): never {
  throw causedBy('load_failed', 'a part of mirrorwarp could not be loaded', error);
}

/** Draws meshes and mirrors into the canvas's own WebGL2 context. */
export async function createScene(canvas: Canvas, options: SceneOptions = {}): Promise<Scene> {
  return (await import('./scene/scene.js').catch(missing)).createScene(canvas, options);
}

/** Draws pictures on four free corners into the canvas's own WebGL2 context. */
export async function createWarp(canvas: Canvas, options: WarpOptions = {}): Promise<Warp> {
  return (await import('./warp/warp.js').catch(missing)).createWarp(canvas, options);
}

/** Cameras and their matrices, step by step. It needs no GPU or DOM. */
export async function loadCameraMath(): Promise<CameraMath> {
  return (await import('./camera/math.js').catch(missing)).loadCameraMath();
}

/** Decodes a JPEG or PNG file with stb_image in the core, anywhere. The result is upright, with straight alpha. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  return (await import('./image/decode.js').catch(missing)).decodeImage(bytes);
}
