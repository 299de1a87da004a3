import { MirrorwarpError, type ErrorCode } from '../error.js';
import { mw_result, type CFunctions } from '../generated/bindings.js';
import { readField, readStruct, writeField, writeStruct, type Changes, type Field, type Struct } from './struct.js';

/** What Emscripten's loader resolves to. Modules without GL lack the last five, and only the scene's has the last two. */
export interface EmscriptenModule {
  /** The instance's own, under their minified names. */
  exports: WebAssembly.Exports;
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc: (bytes: number) => number;
  _free: (pointer: number) => void;
  _mw_error_message: () => number;
  registerContext: (gl: WebGL2RenderingContext) => number;
  releaseContext: (context: number) => void;
  lentImages: TexImageSource[];
  wasmMemory: WebAssembly.Memory;
  wasmTable: WebAssembly.Table;
}

const HANDLE: Struct<{ handle: number }> = { size: 4, fields: { handle: { offset: 0, type: 'uint' } } };

const SCRATCH_BYTES = 1024;

/** A C function that takes a pointer and returns an `mw_result`. */
export type PointerCall = (pointer: number) => number;

/** A running wasm module: its C functions, and the means to hand them arguments. */
export type Core = Runtime & CFunctions;

export class Runtime {
  /** Those that are linked or on their way, by name. */
  readonly addOns = new Map<string, Promise<void>>();
  /** Room for one struct, for the calls that a page makes in every frame: those allocate nothing. */
  readonly scratch: number;
  readonly #module: EmscriptenModule;
  readonly #temporaries: number[] = [];
  #view: DataView;
  #viewed: Uint8Array;

  constructor(module: EmscriptenModule) {
    this.#module = module;
    this.#view = new DataView((this.#viewed = module.HEAPU8).buffer);
    this.scratch = this.reserve(SCRATCH_BYTES);
  }

  /** The module's memory. Any call may make it grow, so do not keep this. */
  get memory(): Uint8Array<ArrayBuffer> {
    return this.#module.HEAPU8;
  }

  get module(): EmscriptenModule {
    return this.#module;
  }

  get #data(): DataView {
    if (this.#viewed !== this.memory) this.#view = new DataView((this.#viewed = this.memory).buffer);
    return this.#view;
  }

  /** Throws the MirrorwarpError that an `mw_result` stands for, if any. */
  check(result: number): void {
    if (result === 0) return;
    const code = mw_result[result]?.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    throw new MirrorwarpError(code as ErrorCode, this.string(this.#module._mw_error_message()));
  }

  /** The UTF-8 text at a pointer. */
  string(pointer: number): string {
    const start = pointer >>> 0;
    return new TextDecoder().decode(this.memory.subarray(start, this.memory.indexOf(0, start)));
  }

  /** Runs `work`, which must not be async, and frees all that it allocated. An argument spares the caller a closure. */
  scoped<T, Argument>(work: (argument: Argument) => T, argument?: Argument): T {
    const before = this.#temporaries.length;
    try {
      return work(argument as Argument);
    } finally {
      while (this.#temporaries.length > before) this.#module._free(this.#temporaries.pop() ?? 0);
    }
  }

  /** Memory that lasts to the end of the enclosing `scoped`, or without one for good. */
  reserve(bytes: number): number {
    const pointer = bytes < 2 ** 32 ? this.#module._malloc(bytes || 1) >>> 0 : 0;
    if (!pointer) throw new MirrorwarpError('out_of_memory', `there is no room for ${String(bytes)} more bytes`);
    this.#temporaries.push(pointer);
    return pointer;
  }

  /** The same, zeroed. */
  allocate(bytes: number): number {
    const pointer = this.reserve(bytes);
    this.memory.fill(0, pointer, pointer + bytes);
    return pointer;
  }

  /** A copy of a typed array that lasts as `reserve` says. */
  copy(array: ArrayBufferView): number {
    const pointer = this.reserve(array.byteLength);
    this.memory.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), pointer);
    return pointer;
  }

  /** Allocates a struct, and has a `_defaults` or `_get` function fill it. */
  filled(struct: Struct, fill: PointerCall): number {
    const pointer = this.allocate(struct.size);
    this.check(fill(pointer));
    return pointer;
  }

  /** Allocates a struct with these values, and zeros for the rest. */
  struct<Value extends object>(struct: Struct<Value>, values: Changes<Value>, prefix?: string): number {
    return this.write(struct, this.allocate(struct.size), values, prefix);
  }

  /** Changes the fields that are given, and returns the pointer. Names are in camelCase, and enums are strings. */
  write<Value extends object>(struct: Struct<Value>, pointer: number, changes: Changes<Value>, prefix = ''): number {
    writeStruct(this.#data, pointer, struct, changes, prefix);
    return pointer;
  }

  writeField(field: Field, pointer: number, value: unknown, name: string): void {
    writeField(this.#data, pointer, field, value, name);
  }

  readField(field: Field, pointer: number): unknown {
    return readField(this.#data, pointer, field);
  }

  read<Value>(struct: Struct<Value>, pointer: number): Value {
    return readStruct(this.#data, pointer, struct);
  }

  /** The struct that a function writes through its last parameter. What `call` allocates is freed too. */
  result<Value>(struct: Struct<Value>, call: PointerCall): Value {
    return this.scoped(() => this.read(struct, this.filled(struct, call)));
  }

  /** As `result`, for a function that makes a handle. */
  handle(call: PointerCall): number {
    return this.result(HANDLE, call).handle;
  }

  /** Makes a canvas's WebGL2 context known to C. */
  registerContext(gl: WebGL2RenderingContext): number {
    return this.#module.registerContext(gl);
  }

  releaseContext(context: number): void {
    this.#module.releaseContext(context);
  }

  /** Gives a browser image a number for `mw_picture`, for as long as `use` runs. */
  lendImage<T>(image: TexImageSource, use: (lentImage: number) => T): T {
    try {
      return use(this.#module.lentImages.push(image) - 1);
    } finally {
      this.#module.lentImages.pop();
    }
  }
}
