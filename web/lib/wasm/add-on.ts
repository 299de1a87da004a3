// Links one of Emscripten's side modules into a running module, by WebAssembly's conventions for dynamic linking.
import shortNames from 'add-on-imports';
import type { EmscriptenModule } from './runtime.js';

const STACK_BYTES = 1 << 16;

/** The first fields of the module's first subsection: how much memory it needs, at what alignment, and how much table. */
function needsOf(compiled: WebAssembly.Module): number[] {
  const bytes = new Uint8Array(WebAssembly.Module.customSections(compiled, 'dylink.0')[0] ?? []).values();
  const next = (): number => {
    const byte = bytes.next().value ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * next();
  };
  return Array.from({ length: 5 }, next).slice(2);
}

/** Returns the add-on's exports. */
export async function linkAddOn(host: EmscriptenModule, bytes: BufferSource): Promise<WebAssembly.Exports> {
  const compiled = await WebAssembly.compile(bytes);
  const [dataBytes = 0, , tableSize = 0] = needsOf(compiled);
  const stack = 16 * Math.ceil((host._malloc(STACK_BYTES + dataBytes + 16) >>> 0) / 16);
  if (!stack) throw new RangeError('there is no room for it');
  const data = stack + STACK_BYTES;
  host.HEAPU8.fill(0, data, data + dataBytes);

  const variable = (value: number): WebAssembly.Global =>
    new WebAssembly.Global({ value: 'i32', mutable: true }, value);
  const env: WebAssembly.ModuleImports = {
    memory: host.wasmMemory,
    __indirect_function_table: host.wasmTable,
    __table_base: host.wasmTable.grow(tableSize),
    __memory_base: data,
    __stack_pointer: variable(data),
  };
  const addresses: WebAssembly.ModuleImports = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(compiled)) {
    const key = shortNames[name] ?? `_${name}`;
    const shared = (host.exports[key] ?? Reflect.get(host, key)) as () => unknown;
    if (kind === 'function') env[name] = shared;
    if (module === 'GOT.func') addresses[name] = variable(host.wasmTable.grow(1, shared));
  }
  const { exports } = await WebAssembly.instantiate(compiled, { env, 'GOT.func': addresses });
  for (const name of ['__wasm_apply_data_relocs', '__wasm_call_ctors']) (exports[name] as (() => void) | undefined)?.();
  return exports;
}
