import { numbersOf } from '../arguments.js';
import { mustBe } from '../error.js';
import type { Core } from '../wasm/runtime.js';

let painter: OffscreenCanvasRenderingContext2D | null | undefined;

/** The browser knows every CSS colour, so one pixel is painted and read back. */
function paint(color: string): Uint8ClampedArray | undefined {
  painter ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!painter) return undefined;
  const unset = painter.createLinearGradient(0, 0, 0, 0);
  painter.fillStyle = unset;
  painter.fillStyle = color;
  if (typeof (painter.fillStyle as unknown) !== 'string') return undefined;
  painter.clearRect(0, 0, 1, 1);
  painter.fillRect(0, 0, 1, 1);
  return painter.getImageData(0, 0, 1, 1).data;
}

const linearFromBytes = (core: Core, bytes: Uint8ClampedArray): number[] =>
  Array.from(bytes, (byte, i) => (i < 3 ? core.mw_linear_from_srgb(byte / 255) : byte / 255));

/** Linear red, green and blue, and with 4 channels alpha. */
export function linearColor(core: Core, color: unknown, name: string, channels: 3 | 4): number[] | undefined {
  if (color === undefined) return undefined;
  if (typeof color !== 'string') {
    const length = channels === 4 && (color as unknown[] | null)?.length === 4 ? 4 : 3;
    return [...Array.from(numbersOf(color, name, length)), 1].slice(0, channels);
  }
  const bytes = paint(color);
  if (!bytes) throw mustBe(name, `a CSS colour, which '${color}' is not`);
  return linearFromBytes(core, bytes.subarray(0, channels));
}
