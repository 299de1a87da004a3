// The package's entry. Each function fetches its own code and wasm module on first use, so importing this does no work.
import type { CameraMath } from './camera/math.js';
import { missing, mustBe } from './error.js';
import type { Scene, SceneOptions } from './scene/types.js';
import type { PageOptions, PhotoCamera, PhotoOptions, QuadImageOptions, QuadMath, Rectified } from './quad/types.js';
import type { Canvas, Pixels, Quad } from './types.js';
import type { Warp, WarpOptions } from './warp/types.js';

export type { Camera, CameraMatrices, CameraOptions, Ray } from './camera/camera.js';
export type { CameraMath, Plane, ViewVolume } from './camera/math.js';
export { MirrorwarpError, type ErrorCode } from './error.js';
export type * from './quad/types.js';
export type * from './scene/types.js';
export type * from './types.js';
export type * from './warp/types.js';

/** Says where to fetch a .wasm file from, given its name in `dist/` and the URL that would be used otherwise. */
export type WasmLocator = (name: string, url: URL) => string | URL;

export let locateWasm: WasmLocator = (_name, url) => url;

/** Applies to each .wasm file that has not been loaded yet. */
export function setWasmLocator(locator: WasmLocator): void {
  if (typeof locator !== 'function') throw mustBe('locator', 'a function');
  locateWasm = locator;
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
  return (await import('./image/codec.js').catch(missing)).decodeImage(bytes);
}

/** Encodes a PNG file with stb_image_write in the core, anywhere. It keeps the colour profile. */
export async function encodePng(image: Pixels): Promise<Uint8Array> {
  return (await import('./image/codec.js').catch(missing)).encodePng(image);
}

/** Cuts a quad out of a picture and straightens it. Needs no GPU or DOM, so it runs in Node and in workers too. */
export async function rectify(image: Pixels, corners: Quad, options: PageOptions = {}): Promise<Rectified> {
  return (await import('./quad/resample.js').catch(missing)).rectify(image, corners, options);
}

/** The counterpart of `rectify`: puts a picture onto a quad, as a layer would show it, with no GPU or DOM. */
export async function drawOnQuad(image: Pixels, corners: Quad, options: QuadImageOptions): Promise<Pixels> {
  return (await import('./quad/resample.js').catch(missing)).drawOnQuad(image, corners, options);
}

/**
 * The camera that sees a rectangle at these corners of a photo. The rectangle is centred on the origin, its top edge
 * running along +X. That edge is the one toward -Z on the floor, and toward +Y on a wall. It needs no GPU or DOM.
 */
export async function cameraFromQuad(corners: Quad, options: PhotoOptions): Promise<PhotoCamera> {
  return (await import('./quad/math.js').catch(missing)).cameraFromQuad(corners, options);
}

/** Maps between quads, and the proportions of a photographed page. It needs no GPU or DOM. */
export async function loadQuadMath(): Promise<QuadMath> {
  return (await import('./quad/math.js').catch(missing)).loadQuadMath();
}
