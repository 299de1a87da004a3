// Only a file that names an extension loads this, and only one that is compressed loads a decoder.
import type { GLTF, PlatformIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { MirrorwarpError, missing } from '../error.js';
import { bodyOf, fetchResponse } from '../fetch.js';
import { locateWasm } from '../mirrorwarp.js';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
];

async function meshoptDecoder(): Promise<unknown> {
  const { MeshoptDecoder } = await import('meshoptimizer/decoder').catch(missing);
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
}

/** A new one for each file, since its memory never shrinks. */
async function dracoDecoder(): Promise<unknown> {
  const [{ default: create }, wasm] = await Promise.all([
    import('draco3d/draco_decoder_nodejs.js').catch(missing),
    fetchResponse(locateWasm('draco_decoder.wasm', new URL('./draco_decoder.wasm', import.meta.url))).then(bodyOf),
  ]);
  return create({ wasmBinary: await wasm.arrayBuffer() }).catch(missing);
}

export async function addExtensions(reader: PlatformIO, json: GLTF.IGLTF): Promise<void> {
  const { extensionsRequired: required = [], extensionsUsed = [] } = json;
  const lacking = required.filter((name) => !EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name));
  if (lacking.length > 0) {
    throw new MirrorwarpError(
      'unsupported_format',
      `the model requires ${lacking.join(' and ')}, which mirrorwarp lacks`,
    );
  }
  const used = (json.extensionsUsed = [...extensionsUsed, ...required]);
  const [meshopt, draco] = await Promise.all([
    used.includes(EXTMeshoptCompression.EXTENSION_NAME) && meshoptDecoder(),
    used.includes(KHRDracoMeshCompression.EXTENSION_NAME) && dracoDecoder(),
  ]);
  reader.registerExtensions(EXTENSIONS).registerDependencies({ 'meshopt.decoder': meshopt, 'draco3d.decoder': draco });
}
