import { causedBy, MirrorwarpError } from '../error.js';
import { bodyOf, fetchResponse } from '../fetch.js';
import { linkAddOn } from '../wasm/add-on.js';
import type { Core } from '../wasm/runtime.js';

/** Gives the core the C functions of an add-on. It tries again after a failure. */
export function loadAddOn(core: Core, url: URL): Promise<void> {
  const link = async (): Promise<void> => {
    try {
      Object.assign(core, await linkAddOn(core.module, await (await bodyOf(await fetchResponse(url))).arrayBuffer()));
    } catch (error) {
      core.addOns.delete(url.href);
      throw error instanceof MirrorwarpError
        ? error
        : causedBy('load_failed', `${url.href} could not be started as WebAssembly`, error);
    }
  };
  const linked = core.addOns.get(url.href) ?? link();
  core.addOns.set(url.href, linked);
  return linked;
}

export const loadModelAddOn = (core: Core): Promise<void> =>
  loadAddOn(core, new URL('./scene-model.wasm', import.meta.url));
