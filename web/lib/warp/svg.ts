import type { OpenSource } from './source.js';
import type { Source } from './types.js';

/** A drawing is rasterised at least this large, so that it stays sharp on a large quad. */
const LEAST_SIDE = 2048;

/** It rejects with the browser's own error. */
export async function openSvg(file: Blob, given: Source): Promise<OpenSource> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([file], { type: 'image/svg+xml' })) });
  await image
    .decode()
    .finally(() => {
      URL.revokeObjectURL(image.src);
    })
    .catch((error: unknown) => {
      // A strict policy allows no blob: URL, but may allow the one that the file came from.
      if (typeof given !== 'string' && !(given instanceof URL)) throw error;
      return Object.assign(image, { crossOrigin: 'anonymous', src: String(given) }).decode();
    });
  const density = Math.ceil(LEAST_SIDE / Math.max(image.width, image.height, 1));
  const [width, height] = [density * image.width, density * image.height];
  return {
    given,
    file,
    read: (use) => {
      const canvas = new OffscreenCanvas(width, height);
      canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
      return Promise.resolve().then(() => use({ image: canvas, width, height, density }));
    },
  };
}
