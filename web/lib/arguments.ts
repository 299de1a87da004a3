// Checks of JavaScript types. Values are the core's to check.
import { mustBe } from './error.js';

export function objectOf<T>(value: T, name: string): T & object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw mustBe(name, 'an object');
  return value;
}

export function numberOf(value: unknown, name: string): number {
  if (typeof value !== 'number') throw mustBe(name, 'a number');
  return value;
}

export function booleanOf(value: unknown, name: string): boolean {
  if (typeof value !== 'boolean') throw mustBe(name, 'true or false');
  return value;
}

function isNumbers(value: unknown, length?: number): value is ArrayLike<number> {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return false;
  const list = value as ArrayLike<unknown>;
  let matches = list.length >= 0 && list.length === (length ?? list.length);
  // The elements of a typed array are all of one type.
  const checked = Array.isArray(value) ? list.length : Math.min(list.length, 1);
  for (let i = 0; matches && i < checked; i++) matches = typeof list[i] === 'number';
  return matches;
}

const notNumbers = (name: string, length?: number): Error =>
  mustBe(name, `an array of ${length ? `${String(length)} ` : ''}numbers`);

/** An array or typed array of numbers, of this length if one is given. */
export function numbersOf(value: unknown, name: string, length?: number): ArrayLike<number> {
  if (!isNumbers(value, length)) throw notNumbers(name, length);
  return value;
}

export function vec2Of(value: unknown, name: string): [number, number] {
  return Array.from(numbersOf(value, name, 2)) as [number, number];
}

export function vec3Of(value: unknown, name: string): [number, number, number] {
  return Array.from(numbersOf(value, name, 3)) as [number, number, number];
}

function checkPairs(value: unknown, name: string, count?: number): asserts value is unknown[] {
  if (!Array.isArray(value) || value.length !== (count ?? value.length)) {
    throw mustBe(name, `an array of ${count ? `${String(count)} ` : ''}[x, y] pairs`);
  }
}

/** Flattens a list of [x, y] that just fills `numbers`. It allocates nothing. */
export function pointsInto<Numbers extends number[] | Float64Array>(
  numbers: Numbers,
  value: unknown,
  name: string,
): Numbers {
  checkPairs(value, name, numbers.length / 2);
  for (let i = 0; i < value.length; i++) {
    const point = value[i];
    if (!isNumbers(point, 2)) throw notNumbers(`${name}[${String(i)}]`, 2);
    for (let axis = 0; axis < 2; axis++) numbers[2 * i + axis] = Number(point[axis]);
  }
  return numbers;
}

/** The same, of this length if one is given. */
export function pointsOf(value: unknown, name: string, count?: number): number[] {
  checkPairs(value, name, count);
  return pointsInto(new Array<number>(2 * value.length), value, name);
}

/** The value's place among the choices. */
export function choiceOf(value: unknown, name: string, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  if (index < 0) throw mustBe(name, `one of '${choices.join("', '")}'`);
  return index;
}

/** The built-in class of a value. Unlike `instanceof`, it also knows those from another window. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}
