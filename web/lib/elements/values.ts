// Reads attribute values as people type them. Each reader throws for text that it cannot be sure of.
import { MirrorwarpError } from '../error.js';
import type { Quad, Vec2 } from '../types.js';

/** What one of each unit is worth. */
export type Units = Record<string, number>;

const DEGREES: Units = { '': 1, deg: 1, '°': 1, rad: 180 / Math.PI, turn: 360 };
export const METRES: Units = { '': 1, m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 };
/** Full-width digits, and the minus sign of typeset text, become plain ones. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();

export function expected(what: string, text: string): MirrorwarpError {
  const shown = text.length > 80 ? `${text.slice(0, 80)}…` : text;
  return new MirrorwarpError('invalid_argument', `expected ${what}, but found "${shown}"`);
}

export const wordsOf = (text: string): string[] =>
  plain(text)
    .replace(/(?<=\d)\s+(?=%|°|px|deg|rad|turn|([cm]?m|in|ft)\b)/g, '')
    .split(/[\s,;()[\]]+/)
    .filter(Boolean);

/** NaN for anything but a number with one of these units. */
export function measure(word: string, units: Units): number {
  const [, number, unit = ''] = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(\D*)$/.exec(word) ?? [];
  return Object.hasOwn(units, unit) ? Number(number) * (units[unit] ?? NaN) : NaN;
}

function single(text: string, units: Units, what: string): number {
  const [word = '', another] = wordsOf(text);
  const value = measure(word, units);
  if (another !== undefined || !Number.isFinite(value)) throw expected(what, text);
  return value;
}

export const readNumber = (text: string): number => single(text, { '': 1, '%': 0.01 }, 'a number, such as 0.5 or 50%');
export const readAngle = (text: string): number => single(text, DEGREES, 'an angle, such as 30deg');

export function positive(text: string, units: Units, what: string): number {
  const value = single(text, units, what);
  if (value <= 0) throw expected(what, text);
  return value;
}

export const readPixels = (text: string): number => positive(text, { '': 1, px: 1 }, 'a number of pixels above 0');

export function readKeyword<Keyword extends string>(text: string, keywords: readonly Keyword[]): Keyword {
  const keyword = keywords.find((each) => each === plain(text));
  if (keyword === undefined) throw expected(`one of ${keywords.filter(Boolean).join(', ')}`, text);
  return keyword;
}

/** Percentages are of the stage's width for an even index, and else of its height. */
export const pixelsAlong = (stage: Vec2, index: number): Units => ({
  '': 1,
  px: 1,
  '%': stage[index % 2 ? 1 : 0] / 100,
});

export function readCorners(text: string, stage: Vec2): Quad {
  const numbers = wordsOf(text).map((word, i) => measure(word, pixelsAlong(stage, i)));
  if (numbers.length !== 8 || !numbers.every(Number.isFinite))
    throw expected('four x,y pairs in pixels or percent, with a point for decimals', text);
  return [0, 2, 4, 6].map((i) => numbers.slice(i, i + 2)) as unknown as Quad;
}

/** In percent if a stage is given. */
export function writeCorners(corners: Quad, stage?: Vec2): string {
  const write = (value: number, axis: number): string =>
    String(Number((stage ? (100 * value) / stage[axis ? 1 : 0] : value).toFixed(3))) + (stage ? '%' : '');
  return corners.map((corner) => corner.map(write).join()).join(' ');
}

export interface CameraOrbit {
  /** Degrees round the model, from +Z toward +X, and down from straight above. */
  theta: number;
  phi: number;
  distance: number;
}

/** Percentages are of the distance at which the model just fits. */
export function readOrbit(text: string, fitting: number): CameraOrbit {
  const words = wordsOf(text);
  const part = (index: number, units: Units, auto: number): number =>
    (words[index] ?? 'auto') === 'auto' ? auto : measure(words[index] ?? '', units);
  const theta = part(0, DEGREES, 0);
  const phi = part(1, DEGREES, 75);
  const distance = part(2, { ...METRES, '%': fitting / 100 }, 1.05 * fitting);
  if (words.length > 3 || !Number.isFinite(theta + distance) || !(phi >= 0 && phi <= 180 && distance > 0))
    throw expected('an angle, one from 0 to 180deg, and a distance, such as "30deg 75deg 105%"', text);
  return { theta, phi, distance };
}
