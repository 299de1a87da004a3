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

/** An array or typed array of numbers, of this length if one is given. */
export function numbersOf(value: unknown, name: string, length?: number): ArrayLike<number> {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const list = (isList ? value : {}) as ArrayLike<unknown>;
  let matches = list.length >= 0 && list.length === (length ?? list.length);
  // The elements of a typed array are all of one type.
  const checked = Array.isArray(value) ? list.length : Math.min(list.length, 1);
  for (let i = 0; matches && i < checked; i++) matches = typeof list[i] === 'number';
  if (!matches) throw mustBe(name, `an array of ${length ? `${String(length)} ` : ''}numbers`);
  return list as ArrayLike<number>;
}

export function vec2Of(value: unknown, name: string): [number, number] {
  return Array.from(numbersOf(value, name, 2)) as [number, number];
}

export function vec3Of(value: unknown, name: string): [number, number, number] {
  return Array.from(numbersOf(value, name, 3)) as [number, number, number];
}

/** Flattens a list of [x, y], of this length if one is given. */
export function pointsOf(value: unknown, name: string, count?: number): number[] {
  if (!Array.isArray(value) || value.length !== (count ?? value.length)) {
    throw mustBe(name, `an array of ${count ? `${String(count)} ` : ''}[x, y] pairs`);
  }
  return Array.from(value, (point, i) => vec2Of(point, `${name}[${String(i)}]`)).flat();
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
