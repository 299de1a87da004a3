// More readers like those of values.ts, for the attributes of a photo.
import type { Vec2 } from '../types.js';
import { expected, measure, METRES, pixelsAlong, positive, wordsOf, type Units } from './values.js';

/** Of a frame of 35 mm film. */
const FILM_DIAGONAL_MM = Math.hypot(36, 24);

function pair(text: string, unitsAlong: (axis: number) => Units, what: string): Vec2 {
  const [x = NaN, y = NaN, another] = wordsOf(text).map((word, axis) => measure(word, unitsAlong(axis)));
  if (another !== undefined || !Number.isFinite(x + y)) throw expected(what, text);
  return [x, y];
}

export const readLength = (text: string): number => positive(text, METRES, 'a length above 0, such as 2.4m or 80cm');

export const readScale = (text: string): number =>
  positive(text, { '': 1, '%': 0.01 }, 'a number above 0, such as 0.5 or 50%');

export const readFocalLength = (text: string, photo: Vec2): number =>
  positive(
    text,
    { px: 1, mm: Math.hypot(...photo) / FILM_DIAGONAL_MM },
    'a length with its unit, such as 3000px, or 26mm as on 35 mm film',
  );

export const readOffset = (text: string): Vec2 => pair(text, () => METRES, 'two lengths, such as "0.5m -20cm"');

export const readPoint = (text: string, photo: Vec2): Vec2 =>
  pair(text, (axis) => pixelsAlong(photo, axis), 'x,y in pixels or percent');
