import { causedBy, MirrorwarpError } from '../error.js';
import { bodyOf, fetchResponse } from '../fetch.js';
import { locateWasm } from '../mirrorwarp.js';
import { Runtime, type Core, type EmscriptenModule } from './runtime.js';

export type ModuleFactory = (options: {
  instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
  onAbort: () => never;
}) => Promise<EmscriptenModule>;

interface NodeProcess {
  getBuiltinModule: (name: 'node:fs/promises') => { readFile: (url: URL) => Promise<Uint8Array<ArrayBuffer>> };
}

async function bytesAt(url: string | URL): Promise<BufferSource> {
  const { process } = globalThis as { process?: NodeProcess };
  // Node's fetch reads no files. An import of 'node:fs' here would trip bundlers.
  if (String(url).startsWith('file:') && process)
    return process.getBuiltinModule('node:fs/promises').readFile(new URL(url));
  return (await bodyOf(await fetchResponse(url))).arrayBuffer();
}

/** Fetches a wasm file for `use`. A failure of either names the URL. */
export async function withWasm<T>(url: string | URL, use: (bytes: BufferSource) => Promise<T>): Promise<T> {
  try {
    return await use(await bytesAt(url));
  } catch (error) {
    throw error instanceof MirrorwarpError
      ? error
      : causedBy('load_failed', `${String(url)} could not be started as WebAssembly`, error);
  }
}

async function start(factory: ModuleFactory, bytes: BufferSource): Promise<Core> {
  let exports: WebAssembly.Exports = {};
  const module = await new Promise<EmscriptenModule>((resolve, reject) => {
    factory({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(bytes, imports)
          .then(({ instance }) => {
            ({ exports } = instance);
            done(instance);
          })
          .catch(reject);
      },
      // The core aborts only where a container cannot grow.
      onAbort() {
        throw new MirrorwarpError('out_of_memory', 'there is not enough memory');
      },
    }).then(resolve, reject);
  });
  module.exports = exports;
  const functions = Object.entries(module).flatMap(([name, value]) =>
    name.startsWith('_mw_') ? [[name.slice(1), value]] : [],
  );
  return Object.assign(new Runtime(module), Object.fromEntries(functions)) as Core;
}

/** Returns a function that starts the module on its first call, and tries again after a failure. */
export function lazyModule(factory: ModuleFactory, name: string, beside: () => URL): () => Promise<Core> {
  let started: Promise<Core> | undefined;
  return () => {
    const url = locateWasm(name, beside());
    return (started ??= withWasm(url, (bytes) => start(factory, bytes)).catch((error: unknown) => {
      started = undefined;
      throw error;
    }));
  };
}
