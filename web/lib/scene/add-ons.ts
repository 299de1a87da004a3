import { causedBy, MirrorwarpError } from '../error.js';
import { bodyOf, fetchResponse } from '../fetch.js';
import { locateWasm } from '../mirrorwarp.js';
import { linkAddOn } from '../wasm/add-on.js';
import type { Core } from '../wasm/runtime.js';

/** Gives the core the C functions of an add-on. It tries again after a failure. */
export function loadAddOn(core: Core, name: string, beside: URL): Promise<void> {
  const url = locateWasm(name, beside);
  const link = async (): Promise<void> => {
    try {
      Object.assign(core, await linkAddOn(core.module, await (await bodyOf(await fetchResponse(url))).arrayBuffer()));
    } catch (error) {
      core.addOns.delete(name);
      throw error instanceof MirrorwarpError
        ? error
        : causedBy('load_failed', `${String(url)} could not be started as WebAssembly`, error);
    }
  };
  const linked = core.addOns.get(name) ?? link();
  core.addOns.set(name, linked);
  return linked;
}

export const loadModelAddOn = (core: Core): Promise<void> =>
  loadAddOn(core, 'scene-model.wasm', new URL('./scene-model.wasm', import.meta.url));
