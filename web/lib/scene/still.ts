import { objectOf } from '../arguments.js';
import type { Tiles } from '../canvas/export.js';
import { mw_export, mw_export_desc } from '../generated/bindings.js';
import type { ExportOptions } from '../types.js';
import { loadAddOn } from './add-ons.js';
import type { Stage } from './stage.js';

export { collectBlob, collectPixels } from '../canvas/export.js';

export async function tilesOf({ core, surface }: Stage, options: ExportOptions): Promise<Tiles> {
  // Vite would turn a file this small into a data URL, which a strict policy does not let it fetch.
  await loadAddOn(core, 'scene-still.wasm', new URL('./scene-still.wasm?no-inline', import.meta.url));
  const desc = (): number => core.struct(mw_export_desc, objectOf(options, 'options'));
  return {
    ...core.result(mw_export, (out) => core.mw_still_measure(surface.handle, desc(), out)),
    core,
    draw: (index, out) => core.mw_still_draw(surface.handle, desc(), index, out),
    frozen: false,
  };
}
