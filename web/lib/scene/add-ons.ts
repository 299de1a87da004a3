import { locateWasm } from '../mirrorwarp.js';
import { linkAddOn } from '../wasm/add-on.js';
import { withWasm } from '../wasm/load.js';
import type { Core } from '../wasm/runtime.js';

/** Gives the core the C functions of an add-on. It tries again after a failure. */
export function loadAddOn(core: Core, name: string, beside: URL): Promise<void> {
  const link = (): Promise<void> =>
    withWasm(locateWasm(name, beside), async (bytes) => {
      Object.assign(core, await linkAddOn(core.module, bytes));
    }).catch((error: unknown) => {
      core.addOns.delete(name);
      throw error;
    });
  const linked = core.addOns.get(name) ?? link();
  core.addOns.set(name, linked);
  return linked;
}

export const loadModelAddOn = (core: Core): Promise<void> =>
  loadAddOn(core, 'scene-model.wasm', new URL('./scene-model.wasm', import.meta.url));
