// `mirrorwarp/core`: every function of mirrorwarp.h under its C name, and the layout of each of its structs.
import factory from 'emscripten-modules/core.js';
import { lazyModule } from './wasm/load.js';
import type { Core } from './wasm/runtime.js';

export { MirrorwarpError } from './error.js';
export * from './generated/bindings.js';
export type { Core } from './wasm/runtime.js';
export type { Field, Struct } from './wasm/struct.js';

/** Resolves to the same module each time. */
export const loadCore: () => Promise<Core> = lazyModule(
  factory,
  'core.wasm',
  () => new URL('./core.wasm', import.meta.url),
);
