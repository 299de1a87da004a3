// Hands pictures to the CPU warp, and collects its results strip by strip.
import { choiceOf, objectOf, pointsOf } from '../arguments.js';
import { mustBe } from '../error.js';
import { mw_pixels, mw_strip, mw_warp_mode } from '../generated/bindings.js';
import { copyRows, newPixels, pixelsOf } from '../image/pixels.js';
import type { Pixels, Quad } from '../types.js';
import type { Core } from '../wasm/runtime.js';
import { loadModule, planPage } from './module.js';
import type { PageOptions, QuadImageOptions, Rectified } from './types.js';

const STRIP_ROWS = 64;

/** `start`, if there is one, fills each strip with what it is drawn over, given its offset in the whole. */
function inStrips(
  core: Core,
  width: unknown,
  height: unknown,
  draw: (strip: number) => number,
  start?: (strip: Uint8Array, offset: number) => void,
): Pixels {
  const strip = core.struct(mw_strip, { width: width ?? null, height: height ?? null });
  core.check(draw(strip)); // With no rows, this checks the arguments before memory is taken.
  const size = core.read(mw_strip, strip);
  const result = newPixels(size.width, size.height);
  const rowBytes = 4 * size.width;
  const data = core.reserve(rowBytes * STRIP_ROWS);
  for (let firstRow = 0; firstRow < size.height; firstRow += STRIP_ROWS) {
    const rowCount = Math.min(STRIP_ROWS, size.height - firstRow);
    const [offset, length] = [firstRow * rowBytes, rowCount * rowBytes];
    start?.(core.memory.subarray(data, data + length), offset);
    core.check(draw(core.write(mw_strip, strip, { firstRow, rowCount, data })));
    result.data.set(core.memory.subarray(data, data + length), offset);
  }
  return result;
}

export async function rectify(image: Pixels, corners: Quad, options: PageOptions): Promise<Rectified> {
  const core = await loadModule();
  const { width, height, estimated, needed } = planPage(core, pixelsOf(image, 'image'), corners, options);
  return core.scoped(() => {
    // Only the part that the page covers goes into the module's memory.
    const data = core.reserve(4 * needed.width * needed.height);
    const first = image.data.subarray(4 * (needed.y * image.width + needed.x));
    copyRows(first, 4 * image.width, core.memory.subarray(data), 4 * needed.width, 4 * needed.width, needed.height);
    const photo = core.struct(mw_pixels, { width: needed.width, height: needed.height, data });
    const quad = core.copy(Float64Array.from(corners.flatMap(([x, y]) => [x - needed.x, y - needed.y])));
    const result = inStrips(core, width, height, (strip) => core.mw_rectify(photo, quad, strip));
    return { ...result, estimated, ...(image.iccProfile && { iccProfile: image.iccProfile }) };
  });
}

export async function drawOnQuad(image: Pixels, corners: Quad, options: QuadImageOptions): Promise<Pixels> {
  pixelsOf(image, 'image');
  const { backdrop, mode = 'perspective' } = objectOf(options, 'options');
  const { width, height } = backdrop === undefined ? options : pixelsOf(backdrop, 'backdrop');
  if ((options.width ?? width) !== width || (options.height ?? height) !== height)
    throw mustBe('width and height', "the backdrop's");
  const core = await loadModule();
  return core.scoped(() => {
    const picture = core.struct(mw_pixels, { width: image.width, height: image.height, data: core.copy(image.data) });
    const quad = core.copy(Float64Array.from(pointsOf(corners, 'corners', 4)));
    const draw = (strip: number): number =>
      core.mw_draw_on_quad(picture, quad, choiceOf(mode, 'mode', mw_warp_mode), strip);
    const start = (strip: Uint8Array, offset: number): void => {
      if (backdrop) strip.set(backdrop.data.subarray(offset, offset + strip.length));
      else strip.fill(0);
    };
    const { iccProfile } = backdrop ?? image;
    return { ...inStrips(core, width, height, draw, start), ...(iccProfile && { iccProfile }) };
  });
}
