import { checkSignal, mustBe } from '../error.js';
import { loadAddOn } from './add-ons.js';
import { checkLoading, download, isBlob, isUrl } from './download.js';
import type { Stage } from './stage.js';
import type { LoadingOptions } from './types.js';

/** It changes nothing if a later call has taken its place by the time that the file is there. */
export async function loadPanorama(
  { core, surface }: Stage,
  source: unknown,
  options: LoadingOptions,
  isLatest: () => boolean,
): Promise<void> {
  checkLoading(options);
  if (!isUrl(source) && !isBlob(source))
    throw mustBe('environment', "'studio', null, or the URL or Blob of an .hdr file");
  const [{ bytes }] = await Promise.all([
    download(source, options),
    loadAddOn(core, 'scene-panorama.wasm', new URL('./scene-panorama.wasm', import.meta.url)),
  ]);
  checkSignal(options.signal);
  if (isLatest()) surface.change(() => core.mw_scene_load_panorama(surface.handle, core.copy(bytes), bytes.length));
  options.onProgress?.(1);
}
