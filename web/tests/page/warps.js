import { createWarp } from '../../../dist/mirrorwarp.js';
import { canvasOf, shoot } from './pictures.js';

export const rectangleQuad = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const solid = (...color) => ({ width: 1, height: 1, data: Uint8ClampedArray.from(color) });

/** A warp on a canvas of this size, with one layer. */
export async function openWarp(size, layerOptions, warpOptions) {
  const canvas = canvasOf(...size);
  const warp = await createWarp(canvas, warpOptions);
  const layer = await warp.addLayer(layerOptions);
  return { canvas, warp, layer, shoot: () => shoot(warp, canvas) };
}
