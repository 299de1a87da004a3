import { causedBy, MirrorwarpError } from '../error.js';
import { bodyOf, fetchResponse } from '../fetch.js';
import { Runtime, type Core, type EmscriptenModule } from './runtime.js';

export type ModuleFactory = (options: {
  instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
}) => Promise<EmscriptenModule>;

interface NodeProcess {
  getBuiltinModule: (name: 'node:fs/promises') => { readFile: (url: URL) => Promise<Uint8Array<ArrayBuffer>> };
}

async function bytesAt(url: URL): Promise<BufferSource> {
  const { process } = globalThis as { process?: NodeProcess };
  // Node's fetch reads no files. An import of 'node:fs' here would trip bundlers.
  if (url.protocol === 'file:' && process) return process.getBuiltinModule('node:fs/promises').readFile(url);
  return (await bodyOf(await fetchResponse(url))).arrayBuffer();
}

async function start(factory: ModuleFactory, url: URL): Promise<Core> {
  const bytes = await bytesAt(url);
  const module = await new Promise<EmscriptenModule>((resolve, reject) => {
    factory({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(bytes, imports)
          .then(({ instance }) => {
            done(instance);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  const functions = Object.entries(module).flatMap(([name, value]) =>
    name.startsWith('_mw_') ? [[name.slice(1), value]] : [],
  );
  return Object.assign(new Runtime(module), Object.fromEntries(functions)) as Core;
}

/** Returns a function that starts the module on its first call, and tries again after a failure. */
export function lazyModule(factory: ModuleFactory, locate: () => URL): () => Promise<Core> {
  let started: Promise<Core> | undefined;
  return () =>
    (started ??= start(factory, locate()).catch((error: unknown) => {
      started = undefined;
      throw error instanceof MirrorwarpError
        ? error
        : causedBy('load_failed', `${locate().href} could not be started as WebAssembly`, error);
    }));
}
