import { booleanOf, objectOf } from '../arguments.js';
import { causedBy } from '../error.js';
import { bodyOf, fetchResponse } from '../fetch.js';
import { mw_picture } from '../generated/bindings.js';
import { loadModelAddOn } from './add-ons.js';
import { isBlob, isUrl } from './download.js';
import type { Stage } from './stage.js';
import type { Texture, TextureOptions, TextureSource } from './types.js';

export interface TextureRequest {
  image: Blob | ImageBitmap;
  /** What errors call it. */
  name: string;
  holdsColors: boolean;
  colorSpaceConversion: ColorSpaceConversion;
  /** Is lent the picture before it is shrunk. */
  onDecoded?: (whole: ImageBitmap) => void;
}

export function decode(image: ImageBitmapSource, name: string, options: ImageBitmapOptions): Promise<ImageBitmap> {
  return createImageBitmap(image, { premultiplyAlpha: 'none', ...options }).catch((error: unknown) => {
    throw causedBy('damaged_file', `${name} is damaged, or not a picture that this browser decodes`, error);
  });
}

/** Lends the picture to `use`, shrunk if the GPU takes none so large. */
async function withPicture<T>(
  { core, surface }: Stage,
  { image, name, colorSpaceConversion, onDecoded }: TextureRequest,
  use: (picture: number) => T,
): Promise<T> {
  let bitmap = await decode(image, name, { colorSpaceConversion });
  try {
    onDecoded?.(bitmap);
    const { gl } = surface;
    const limit = (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null) ?? Infinity;
    if (Math.max(bitmap.width, bitmap.height) > limit) {
      const whole = bitmap;
      const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) => Math.min(side, limit));
      bitmap = await decode(whole, name, { colorSpaceConversion, resizeWidth, resizeHeight, resizeQuality: 'high' });
      whole.close();
    }
    const pixels = { width: bitmap.width, height: bitmap.height };
    return core.scoped(() =>
      core.lendImage(bitmap, (lentImage) => use(core.struct(mw_picture, { pixels, lentImage }))),
    );
  } finally {
    bitmap.close();
  }
}

/** Only the file is kept, to be decoded again after a lost context. Returns the texture's handle. */
export async function addTexture(stage: Stage, request: TextureRequest): Promise<number> {
  const { core, surface, refills } = stage;
  const texture = await withPicture(stage, request, (picture) =>
    core.handle((out) => core.mw_texture_create(surface.handle, picture, Number(request.holdsColors), out)),
  );
  refills.set(texture, () =>
    withPicture(stage, request, (picture) => {
      if (refills.has(texture)) surface.change(() => core.mw_texture_set_picture(surface.handle, texture, picture));
    }),
  );
  return texture;
}

export function removeTexture({ core, surface, refills }: Stage, texture: number): void {
  refills.delete(texture);
  surface.remover(() => core.mw_texture_destroy(surface.handle, texture))();
}

export async function createTexture(stage: Stage, source: TextureSource, options: TextureOptions): Promise<Texture> {
  const holdsColors = !booleanOf(objectOf(options, 'options').normalMap ?? false, 'normalMap');
  const colorSpaceConversion = holdsColors ? 'default' : 'none';
  const open = async (): Promise<Blob | ImageBitmap> => {
    if (isUrl(source)) return bodyOf(await fetchResponse(source));
    return isBlob(source) ? source : decode(source, 'source', { colorSpaceConversion });
  };
  const [image] = await Promise.all([open(), loadModelAddOn(stage.core)]);
  const handle = await addTexture(stage, { image, name: 'source', holdsColors, colorSpaceConversion });
  const texture = {
    dispose() {
      removeTexture(stage, handle);
    },
  };
  stage.handles.set(texture, [holdsColors ? 'texture' : 'normal map', handle]);
  return texture;
}
