import { classOf, objectOf } from '../arguments.js';
import { MirrorwarpError, mustBe } from '../error.js';
import type { Pixels } from '../types.js';

export function pixelsOf(value: Pixels, name: string): Pixels {
  const { width, height, data } = objectOf(value, name);
  const sized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!sized || !/^Uint8(Clamped)?Array$/.test(classOf(data)) || data.length !== 4 * width * height) {
    throw mustBe(`${name}.data`, 'a Uint8ClampedArray of 4 × width × height bytes');
  }
  return value;
}

/** Transparent. */
export function newPixels(width: number, height: number): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  try {
    return { width, height, data: new Uint8ClampedArray(4 * width * height) };
  } catch (cause) {
    throw new MirrorwarpError('out_of_memory', 'there is not enough memory for a picture of this size', { cause });
  }
}

/** Copies `count` runs of `length` bytes, whose starts step by each side's stride. */
export function copyRows(
  from: Uint8Array | Uint8ClampedArray,
  fromStride: number,
  to: Uint8Array | Uint8ClampedArray,
  toStride: number,
  length: number,
  count: number,
): void {
  for (let row = 0; row < count; row++)
    to.set(from.subarray(row * fromStride, row * fromStride + length), row * toStride);
}
