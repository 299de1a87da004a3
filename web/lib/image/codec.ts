import factory from 'emscripten-modules/image.js';
import { classOf } from '../arguments.js';
import { mustBe } from '../error.js';
import { mw_bytes, mw_image_info, mw_pixels } from '../generated/bindings.js';
import type { Pixels } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import { pixelsOf } from './pixels.js';

const loadModule = lazyModule(factory, 'image.wasm', () => new URL('./image.wasm', import.meta.url));

export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  if (classOf(bytes) !== 'Uint8Array') throw mustBe('bytes', 'a Uint8Array');
  const core = await loadModule();
  const image = core.handle((out) => core.mw_image_decode(core.copy(bytes), bytes.length, out));
  try {
    const { pixels, focalLength, iccProfile, iccProfileLength } = core.result(mw_image_info, (out) =>
      core.mw_image_get(image, out),
    );
    const { width, height, data } = pixels;
    return {
      width,
      height,
      data: new Uint8ClampedArray(core.memory.buffer, data, 4 * width * height).slice(),
      ...(focalLength !== null && { focalLength }),
      ...(iccProfileLength > 0 && { iccProfile: core.memory.slice(iccProfile, iccProfile + iccProfileLength) }),
    };
  } finally {
    core.mw_image_destroy(image);
  }
}

export async function encodePng(image: Pixels): Promise<Uint8Array> {
  const { width, height, data, iccProfile = new Uint8Array() } = pixelsOf(image, 'image');
  if (classOf(iccProfile) !== 'Uint8Array') throw mustBe('image.iccProfile', 'a Uint8Array');
  const core = await loadModule();
  const file = core.handle((out) => {
    const pixels = core.struct(mw_pixels, { width, height, data: core.copy(data) });
    return core.mw_file_encode_png(pixels, core.copy(iccProfile), iccProfile.length, out);
  });
  try {
    const bytes = core.result(mw_bytes, (out) => core.mw_file_get(file, out));
    return core.memory.slice(bytes.data, bytes.data + bytes.length);
  } finally {
    core.mw_file_destroy(file);
  }
}
