// Turns whatever a layer is given into something that WebGL can upload.
import { classOf } from '../arguments.js';
import { causedBy, missing, mustBe } from '../error.js';
import { bodyOf, fetchResponse, shortUrl } from '../fetch.js';
import { mw_picture } from '../generated/bindings.js';
import { pixelsOf } from '../image/pixels.js';
import { encodePng } from '../mirrorwarp.js';
import type { Pixels } from '../types.js';
import type { Core } from '../wasm/runtime.js';
import type { Source } from './types.js';

export interface Picture {
  image: TexImageSource;
  width: number;
  height: number;
  opaque?: boolean;
  density?: number;
}

export interface OpenSource {
  readonly given: Source;
  /** The file that it came from, if it did. */
  readonly file?: Blob;
  readonly video?: HTMLVideoElement;
  /** Lends the picture to `use`. A file is decoded anew each time, so that no second copy of its pixels is kept. */
  read<T>(use: (picture: Picture) => T | Promise<T>): Promise<T>;
  /** The present picture of a source that can change. */
  now?(): Picture;
  watch?(onFrame: () => void): void;
  close?(): void;
}

const videos = () => import('./video.js').catch(missing);

const pictureOf = (image: TexImageSource & { width: number; height: number }): Picture => ({
  image,
  width: image.width,
  height: image.height,
});

const undecodable =
  (name: string) =>
  (error: unknown): never => {
    throw causedBy(
      'unsupported_format',
      `${name} is damaged, or not a picture in a format that this browser decodes`,
      error,
    );
  };

function decoded(image: ImageBitmapSource, given: Source, name: string, opaque?: boolean): OpenSource {
  return {
    given,
    async read(use) {
      // WebGL takes a bitmap as it is, whatever it is asked to do.
      const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'none' }).catch(undecodable(name));
      try {
        return await use({ ...pictureOf(bitmap), opaque });
      } finally {
        bitmap.close();
      }
    },
  };
}

function direct(image: HTMLCanvasElement | OffscreenCanvas | ImageData, given: Source): OpenSource {
  const now = (): Picture => pictureOf(image);
  return { given, now, read: (use) => Promise.resolve().then(() => use(now())) };
}

async function openFile(core: Core, file: Blob, given: Source, name: string): Promise<OpenSource> {
  if (file.type.startsWith('video/')) return { ...(await (await videos()).playVideo(file, given)), file };
  if (file.type.startsWith('image/svg'))
    return (await import('./svg.js').catch(missing)).openSvg(file, given).catch(undecodable(name));
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch((error: unknown) => {
      throw causedBy('load_failed', `${name} could not be read`, error);
    }),
  );
  const { opaque } = core.result(mw_picture, (out) => core.mw_picture_inspect(core.copy(bytes), bytes.length, out));
  return { ...decoded(file, given, name, opaque), file };
}

async function openUrl(core: Core, url: string | URL): Promise<OpenSource> {
  const response = await fetchResponse(url);
  if (!response.headers.get('content-type')?.startsWith('video/') || response.url.startsWith('blob:')) {
    return openFile(core, await bodyOf(response), url, `source ${shortUrl(url)}`);
  }
  await response.body?.cancel(); // The element streams it.
  return (await videos()).playVideo(String(url), url);
}

async function openPixels(core: Core, pixels: Pixels): Promise<OpenSource> {
  const { width, height, data, iccProfile } = pixelsOf(pixels, 'source');
  // Only the browser's decoder applies a colour profile.
  if (iccProfile)
    return openFile(
      core,
      new Blob([(await encodePng(pixels)) as Uint8Array<ArrayBuffer>], { type: 'image/png' }),
      pixels,
      'source',
    );
  return direct(
    new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length), width, height),
    pixels,
  );
}

export async function openSource(core: Core, source: Source): Promise<OpenSource> {
  switch (classOf(source)) {
    case 'String':
    case 'URL':
      return openUrl(core, source as string);
    case 'Blob':
    case 'File':
      return openFile(core, source as Blob, source, 'source');
    case 'HTMLImageElement': {
      const image = source as HTMLImageElement;
      await image.decode().catch((error: unknown) => {
        throw causedBy('load_failed', `source ${shortUrl(image.src)} did not load`, error);
      });
      return decoded(image, source, 'source');
    }
    case 'ImageBitmap':
    case 'VideoFrame':
      return decoded(source as ImageBitmap, source, 'source');
    case 'HTMLVideoElement':
      return (await videos()).openVideo(source as HTMLVideoElement);
    case 'MediaStream':
    case 'CanvasCaptureMediaStream': // Firefox's, from a canvas.
      return (await videos()).playVideo(source as MediaStream, source);
    case 'HTMLCanvasElement':
    case 'OffscreenCanvas':
    case 'ImageData':
      return direct(source as ImageData, source);
    case 'Object':
      if ('data' in (source as object)) return openPixels(core, source as Pixels);
  }
  throw mustBe('source', 'a URL, a Blob, an image, a canvas, a video, a stream or pixels');
}

export function withPicture(
  core: Core,
  { image, width, height, opaque, density }: Picture,
  call: (picture: number) => number,
): number {
  return core.lendImage(image, (lentImage) =>
    call(core.struct(mw_picture, { pixels: { width, height }, lentImage, opaque, density })),
  );
}
