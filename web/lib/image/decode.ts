import factory from 'emscripten-modules/image.js';
import { classOf } from '../arguments.js';
import { mustBe } from '../error.js';
import { mw_image_info } from '../generated/bindings.js';
import type { Pixels } from '../types.js';
import { lazyModule } from '../wasm/load.js';

const loadModule = lazyModule(factory, () => new URL('./image.wasm', import.meta.url));

export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  if (classOf(bytes) !== 'Uint8Array') throw mustBe('bytes', 'a Uint8Array');
  const core = await loadModule();
  const image = core.handle((out) => core.mw_image_decode(core.copy(bytes), bytes.length, out));
  try {
    const { picture, focalLength, iccProfile, iccProfileLength } = core.result(mw_image_info, (out) =>
      core.mw_image_get(image, out),
    );
    const { width, height, pixels } = picture;
    return {
      width,
      height,
      data: new Uint8ClampedArray(core.memory.buffer, pixels, 4 * width * height).slice(),
      ...(focalLength !== null && { focalLength }),
      ...(iccProfileLength > 0 && { iccProfile: core.memory.slice(iccProfile, iccProfile + iccProfileLength) }),
    };
  } finally {
    core.mw_image_destroy(image);
  }
}
