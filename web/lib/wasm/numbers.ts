import type { Core } from './runtime.js';

const PIECE_NUMBERS = 12 * 1024;

/**
 * Has a C function change a copy of some numbers, and returns that copy. It is given them in pieces that fit a cache,
 * each with a whole number of points of two, three or four numbers.
 */
export function changedCopy(
  core: Core,
  numbers: ArrayLike<number>,
  change: (pointer: number, length: number) => number,
): Float64Array {
  const given = ArrayBuffer.isView(numbers) ? (numbers as Float64Array) : new Float64Array(numbers);
  const copy = new Float64Array(given.length);
  core.scoped(() => {
    const pointer = core.reserve(8 * Math.min(copy.length, PIECE_NUMBERS));
    for (let first = 0; first === 0 || first < copy.length; first += PIECE_NUMBERS) {
      const piece = given.subarray(first, first + PIECE_NUMBERS);
      const inWasm = (): Float64Array => new Float64Array(core.memory.buffer, pointer, piece.length);
      inWasm().set(piece);
      core.check(change(pointer, piece.length));
      copy.set(inWasm(), first);
    }
  });
  return copy;
}
