// Collects the tiles of an export.
import { choiceOf } from '../arguments.js';
import { causedBy, checkSignal, MirrorwarpError, mustBe } from '../error.js';
import { mw_tile } from '../generated/bindings.js';
import { copyRows, newPixels } from '../image/pixels.js';
import { checkLoading } from '../scene/download.js';
import type { BlobOptions, ExportOptions } from '../types.js';
import type { Core } from '../wasm/runtime.js';

export interface Tiles {
  core: Core;
  width: number;
  height: number;
  tileCount: number;
  /** Calls the C function that gives an `mw_tile`. */
  draw: (index: number, out: number) => number;
  /** What they show is fixed, so the page may run between them. */
  frozen: boolean;
}

const TYPES = ['image/png', 'image/jpeg', 'image/webp'];
const MAX_SIDES = [Infinity, 65_500, 16_383];

/** Unlike a timer, a message is not slowed down in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

export async function collectPixels(
  { core, width, height, tileCount, draw, frozen }: Tiles,
  options: ExportOptions,
): Promise<ReturnType<typeof newPixels>> {
  checkLoading(options);
  const { onProgress, signal } = options;
  const result = newPixels(width, height);
  for (let done = 1; done <= tileCount; done++) {
    const { x, y, pixels } = core.result(mw_tile, (out) => draw(done - 1, out));
    const rowBytes = 4 * pixels.width;
    const first = result.data.subarray(4 * (y * width + x));
    copyRows(core.memory.subarray(pixels.data), rowBytes, first, 4 * width, rowBytes, pixels.height);
    onProgress?.(done / tileCount);
    if (frozen) await nextTask();
    checkSignal(signal);
  }
  return result;
}

/** With the browser's encoder. */
export async function blobOf(image: ImageData | ImageBitmap, type: string, quality?: number): Promise<Blob> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen && 'data' in image) pen.putImageData(image, 0, 0);
  else pen?.drawImage(image as ImageBitmap, 0, 0);
  if (pen && type === 'image/jpeg') {
    Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: 'white' }).fillRect(
      0,
      0,
      image.width,
      image.height,
    );
  }
  const blob = await canvas.convertToBlob({ type, quality }).catch((error: unknown) => {
    throw causedBy('limit_exceeded', 'this browser cannot encode a picture of this size', error);
  });
  if (blob.type !== type)
    throw new MirrorwarpError('unsupported_format', `type ${type} is one that this browser cannot encode`);
  return blob;
}

export async function collectBlob(tiles: Tiles, options: BlobOptions): Promise<Blob> {
  const { type = 'image/png', quality, signal } = options;
  if (quality !== undefined && !(typeof quality === 'number' && quality >= 0 && quality <= 1))
    throw mustBe('quality', 'from 0 to 1');
  const maxSide = MAX_SIDES[choiceOf(type, 'type', TYPES)] ?? Infinity;
  if (Math.max(tiles.width, tiles.height) > maxSide)
    throw new MirrorwarpError('limit_exceeded', `width and height must be at most ${String(maxSide)} for this type`);
  const { data, width, height } = await collectPixels(tiles, options);
  const blob = await blobOf(new ImageData(data, width, height), type, quality);
  checkSignal(signal);
  return blob;
}
