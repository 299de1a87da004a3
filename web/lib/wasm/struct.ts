// Reads and writes C structs by the layouts that are generated from mirrorwarp.h.
import { booleanOf, choiceOf, numberOf, numbersOf, objectOf } from '../arguments.js';
import { mustBe } from '../error.js';

export interface Field {
  readonly offset: number;
  /** An enum is the list of its values' names. */
  readonly type: 'double' | 'int' | 'uint' | 'bool' | readonly string[] | Struct;
  /** Of an array of doubles. */
  readonly length?: number;
  /** The offset of the field's `has_` flag. JavaScript shows a field whose flag is off as null. */
  readonly flag?: number;
}

export interface Struct<Value = object> {
  readonly size: number;
  readonly fields: { readonly [Name in keyof Value]: Field };
}

/** Any of a struct's fields, of types that are yet to be checked. */
export type Changes<Value> = Partial<Record<keyof Value, unknown>>;

/** For the fields that need no more than `writeStruct`. */
export const without = ({ size, fields }: Struct, names: RegExp): Struct => ({
  size,
  fields: Object.fromEntries(Object.entries(fields).filter(([name]) => !names.test(name))),
});

const INT_LIMIT = 2 ** 31 - 1;

/** Leaves the field alone if the value is undefined. */
export function writeField(memory: DataView, pointer: number, field: Field, value: unknown, name: string): void {
  if (value === undefined) return;
  const { offset, type, length, flag } = field;
  if (flag !== undefined) {
    memory.setUint8(pointer + flag, Number(value !== null));
    if (value === null) return;
  }
  const at = pointer + offset;
  if (length) {
    const numbers = numbersOf(value, name, length);
    for (let i = 0; i < length; i++) memory.setFloat64(at + 8 * i, Number(numbers[i]), true);
  } else if (type === 'double') {
    memory.setFloat64(at, numberOf(value, name), true);
  } else if (type === 'bool') {
    memory.setUint8(at, Number(booleanOf(value, name)));
  } else if (typeof type === 'string') {
    if (!Number.isInteger(value)) throw mustBe(name, 'a whole number');
    // Saturated, so that a huge count meets the core's limit and does not wrap round to a small one.
    const whole = value as number;
    memory.setInt32(at, type === 'int' ? Math.max(-INT_LIMIT, Math.min(whole, INT_LIMIT)) : whole, true);
  } else if ('fields' in type) {
    writeStruct(memory, at, type, objectOf(value, name), `${name}.`);
  } else {
    memory.setInt32(at, choiceOf(value, name, type), true);
  }
}

/** `prefix` goes before the names in errors. */
export function writeStruct(memory: DataView, pointer: number, struct: Struct, changes: object, prefix: string): void {
  const fields = struct.fields as Record<string, Field>;
  for (const name in fields) {
    const value = (changes as Record<string, unknown>)[name];
    const field = fields[name];
    if (value !== undefined && field) writeField(memory, pointer, field, value, prefix + name);
  }
}

export function readField(memory: DataView, pointer: number, { offset, type, length, flag }: Field): unknown {
  const at = pointer + offset;
  if (flag !== undefined && !memory.getUint8(pointer + flag)) return null;
  if (length) return Array.from({ length }, (_, i) => memory.getFloat64(at + 8 * i, true));
  if (type === 'double') return memory.getFloat64(at, true);
  if (type === 'bool') return memory.getUint8(at) !== 0;
  if (type === 'int') return memory.getInt32(at, true);
  if (type === 'uint') return memory.getUint32(at, true);
  return 'fields' in type ? readStruct(memory, at, type) : type[memory.getInt32(at, true)];
}

export function readStruct<Value>(memory: DataView, pointer: number, struct: Struct<Value>): Value {
  const fields = Object.entries<Field>(struct.fields);
  return Object.fromEntries(fields.map(([name, field]) => [name, readField(memory, pointer, field)])) as Value;
}
