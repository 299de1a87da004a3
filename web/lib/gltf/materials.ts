// Describes glTF's materials and their textures to the core.
import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, Transform, Transmission } from '@gltf-transform/extensions';
import type { mw_map, mw_model_material } from '../generated/bindings.js';
import type { TextureRequest } from '../scene/texture.js';
import type { Changes } from '../wasm/struct.js';
import type { Gltf } from './read.js';

/** An image may serve for colours and for numbers, and is then two textures. */
export type TextureHandles = Map<string, number>;

type Use = [slot: string, texture: Texture, info: TextureInfo, holdsColors: boolean];

const WRAPS: Partial<Record<number, string>> = { 33071: 'clamp', 33648: 'mirror' };
const [NEAREST, NEAREST_MIPMAP_NEAREST, NEAREST_MIPMAP_LINEAR] = [9728, 9984, 9986];

const glassOf = (material: Material): Transmission | null => material.getExtension('KHR_materials_transmission');

function usesOf(material: Material): Use[] {
  const glass = glassOf(material);
  return [
    ['colorMap', material.getBaseColorTexture(), material.getBaseColorTextureInfo(), true],
    ['metallicRoughnessMap', material.getMetallicRoughnessTexture(), material.getMetallicRoughnessTextureInfo(), false],
    ['normalMap', material.getNormalTexture(), material.getNormalTextureInfo(), false],
    ['occlusionMap', material.getOcclusionTexture(), material.getOcclusionTextureInfo(), false],
    ['emissiveMap', material.getEmissiveTexture(), material.getEmissiveTextureInfo(), true],
    ['transmissionMap', glass?.getTransmissionTexture(), glass?.getTransmissionTextureInfo(), false],
  ].filter((use): use is Use => Boolean(use[1]));
}

const keyOf = (images: Texture[], [, texture, , holdsColors]: Use): string =>
  [images.indexOf(texture), holdsColors].join();

export function texturesOf({ document }: Gltf): Map<string, TextureRequest> {
  const images = document.getRoot().listTextures();
  const requests = new Map<string, TextureRequest>();
  for (const use of document.getRoot().listMaterials().flatMap(usesOf)) {
    const [, texture, , holdsColors] = use;
    if (requests.has(keyOf(images, use))) continue;
    requests.set(keyOf(images, use), {
      image: new Blob([texture.getImage() ?? '']),
      name: texture.getURI() || `image ${String(images.indexOf(texture))} of the model`,
      holdsColors,
      colorSpaceConversion: 'none', // glTF says to ignore colour profiles.
    });
  }
  return requests;
}

function mapOf(texture: number | undefined, info: TextureInfo): Changes<mw_map> {
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const minify = info.getMinFilter() ?? Infinity;
  return {
    texture,
    wrapS: WRAPS[info.getWrapS()],
    wrapT: WRAPS[info.getWrapT()],
    magnifyNearest: info.getMagFilter() === NEAREST,
    minifyNearest: minify % 2 === 0,
    mipmaps: minify < NEAREST_MIPMAP_NEAREST ? 'none' : minify < NEAREST_MIPMAP_LINEAR ? 'nearest' : 'linear',
    uvSet: transform?.getTexCoord() ?? info.getTexCoord(),
    offset: transform?.getOffset(),
    rotationRadians: transform?.getRotation(),
    scale: transform?.getScale() ?? [1, 1],
  };
}

export function materialOf(material: Material, images: Texture[], handles: TextureHandles): Changes<mw_model_material> {
  const strength =
    material.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength() ?? 1;
  return {
    color: material.getBaseColorFactor(),
    metallic: material.getMetallicFactor(),
    roughness: material.getRoughnessFactor(),
    emissive: material.getEmissiveFactor().map((channel) => channel * strength),
    normalScale: material.getNormalScale(),
    occlusionStrength: material.getOcclusionStrength(),
    transmission: glassOf(material)?.getTransmissionFactor(),
    alphaMode: material.getAlphaMode().toLowerCase(),
    alphaCutoff: material.getAlphaCutoff(),
    doubleSided: material.getDoubleSided(),
    unlit: material.getExtension('KHR_materials_unlit') !== null,
    ...Object.fromEntries(usesOf(material).map((use) => [use[0], mapOf(handles.get(keyOf(images, use)), use[2])])),
  };
}
