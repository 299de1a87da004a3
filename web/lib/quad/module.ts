import factory from 'emscripten-modules/quad.js';
import { objectOf, pointsOf } from '../arguments.js';
import { mw_page, mw_page_desc } from '../generated/bindings.js';
import type { Quad } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import type { Core } from '../wasm/runtime.js';
import type { ImageSize, PageOptions } from './types.js';

export const loadModule = lazyModule(factory, 'quad.wasm', () => new URL('./quad.wasm', import.meta.url));

export function planPage(core: Core, image: ImageSize, corners: Quad, options: PageOptions): mw_page {
  const { width, height, focalLength } = objectOf(image, 'image');
  const page = {
    ...objectOf(options, 'options'),
    corners: pointsOf(corners, 'corners', 4),
    imageWidth: width,
    imageHeight: height,
    imageFocalLength: focalLength,
  };
  return core.result(mw_page, (out) => core.mw_page_measure(core.struct(mw_page_desc, page), out));
}
