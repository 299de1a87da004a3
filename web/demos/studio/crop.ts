// The studio shows a layer's source quad as the shares of its picture that are cut off.
import type { Layer, Quad } from 'mirrorwarp';

const LEAST_KEPT = 0.02;

/** Top, right, bottom and left. */
export function cropOf(layer: Layer): number[] {
  const { sourceCorners } = layer.get();
  if (!sourceCorners) return [0, 0, 0, 0];
  const [width, height] = layer.size;
  const [[left, top], , [right, bottom]] = sourceCorners;
  return [top / height, 1 - right / width, 1 - bottom / height, left / width];
}

/** The source quad with one side moved, short of the side across from it. */
export function withCrop(layer: Layer, side: number, share: number): Quad | null {
  const crop = cropOf(layer);
  crop[side] = Math.min(share, 1 - LEAST_KEPT - (crop[(side + 2) % 4] ?? 0));
  if (crop.every((each) => each === 0)) return null;
  const [width, height] = layer.size;
  const [top = 0, right = 0, bottom = 0, left = 0] = crop;
  return rectangle(left * width, top * height, (1 - right) * width, (1 - bottom) * height);
}

export const rectangle = (left: number, top: number, right: number, bottom: number): Quad => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
