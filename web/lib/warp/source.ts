// Turns whatever a layer is given into something that WebGL can upload.
import { classOf } from '../arguments.js';
import { causedBy, mustBe } from '../error.js';
import { fetchBlob, shortUrl } from '../fetch.js';
import type { Pixels } from '../types.js';
import type { Source } from './types.js';

export type Uploadable = HTMLCanvasElement | OffscreenCanvas | ImageData | ImageBitmap;

export interface OpenSource {
  /** Read again on `refresh`. */
  readonly changing?: Uploadable;
  /** Lends the picture to `use`. A file is decoded anew each time, so that no second copy of its pixels is kept. */
  read<T>(use: (image: Uploadable) => T): Promise<T>;
}

function decoded(source: ImageBitmapSource, name: string): OpenSource {
  return {
    async read(use) {
      // WebGL takes a bitmap as it is, whatever it is asked to do.
      const bitmap = await createImageBitmap(source, { premultiplyAlpha: 'none' }).catch((error: unknown) => {
        throw causedBy('unsupported_format', `${name} is damaged, or not a picture that this browser decodes`, error);
      });
      try {
        return use(bitmap);
      } finally {
        bitmap.close();
      }
    },
  };
}

function imageDataOf({ width, height, data }: Pixels): ImageData {
  if (classOf(data) !== 'Uint8ClampedArray' || !(width > 0) || !(height > 0) || data.length !== 4 * width * height) {
    throw mustBe('source.data', 'a Uint8ClampedArray of 4 × width × height bytes');
  }
  return new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
}

const direct = (image: Uploadable): OpenSource => ({
  changing: image,
  read: (use) => Promise.resolve(image).then(use),
});

export async function openSource(source: Source): Promise<OpenSource> {
  switch (classOf(source)) {
    case 'String':
    case 'URL':
      return decoded(await fetchBlob(source as string), `source ${shortUrl(source as string)}`);
    case 'HTMLImageElement': {
      const image = source as HTMLImageElement;
      await image.decode().catch((error: unknown) => {
        throw causedBy('load_failed', `source ${shortUrl(image.src)} did not load`, error);
      });
      return decoded(image, 'source');
    }
    case 'Blob':
    case 'File':
    case 'ImageBitmap':
    case 'HTMLVideoElement':
    case 'VideoFrame':
      return decoded(source as ImageBitmapSource, 'source');
    case 'HTMLCanvasElement':
    case 'OffscreenCanvas':
    case 'ImageData':
      return direct(source as Uploadable);
    case 'Object':
      if ('data' in (source as object)) return direct(imageDataOf(source as Pixels));
  }
  throw mustBe('source', 'a URL, a Blob, an image, a canvas or pixels');
}
