// What glTF-Transform takes on trust. It would read past the end of a buffer, and drop an index that leads nowhere.
import { Accessor, GLB_BUFFER, type JSONDocument } from '@gltf-transform/core';
import { MirrorwarpError } from '../error.js';
import { MW_MAX_MODEL_NUMBERS } from '../generated/bindings.js';

/** For each list, the paths of the indices into it. A star stands for every key. */
const REFERENCES = {
  buffers: 'bufferViews.*.buffer bufferViews.*.extensions.*.buffer',
  bufferViews: `accessors.*.bufferView accessors.*.sparse.*.bufferView images.*.bufferView
    meshes.*.primitives.*.extensions.*.bufferView`,
  accessors: `meshes.*.primitives.*.attributes.* meshes.*.primitives.*.indices meshes.*.primitives.*.targets.*.*
    skins.*.inverseBindMatrices animations.*.samplers.*.input animations.*.samplers.*.output
    nodes.*.extensions.EXT_mesh_gpu_instancing.attributes.*`,
  images: 'textures.*.source textures.*.extensions.*.source',
  samplers: 'textures.*.sampler',
  textures: `materials.*.normalTexture.index materials.*.occlusionTexture.index materials.*.emissiveTexture.index
    materials.*.pbrMetallicRoughness.*.index materials.*.extensions.KHR_materials_transmission.*.index`,
  materials: 'meshes.*.primitives.*.material',
  meshes: 'nodes.*.mesh',
  skins: 'nodes.*.skin',
  nodes: 'nodes.*.children.* scenes.*.nodes.* skins.*.joints.* animations.*.channels.*.target.node',
  scenes: 'scene',
  'extensions.KHR_lights_punctual.lights': 'nodes.*.extensions.KHR_lights_punctual.light',
};

export const damaged = (message: string): MirrorwarpError => new MirrorwarpError('damaged_file', message);

function* valuesAt(value: unknown, [step, ...rest]: string[], path = ''): Generator<[string, unknown]> {
  if (step === undefined) {
    if (value !== undefined) yield [path.slice(1), value];
  } else if (typeof value === 'object' && value !== null) {
    for (const key of step === '*' ? Object.keys(value) : [step])
      yield* valuesAt(Reflect.get(value, key), rest, `${path}.${key}`);
  }
}

function checkIndices(within: unknown, paths: string, list: string, prefix?: string): void {
  const count = [...valuesAt(within, [...list.split('.'), '*'])].length;
  for (const pattern of paths.split(/\s+/)) {
    for (const [path, index] of valuesAt(within, pattern.split('.'), prefix)) {
      if (Number.isInteger(index) && Number(index) >= 0 && Number(index) < count) continue;
      throw damaged(
        `the model has an index out of range: ${path} is ${JSON.stringify(index)}, of ${String(count)} ${list}`,
      );
    }
  }
}

function checkLengths({ json, resources }: JSONDocument): void {
  const { buffers = [], bufferViews = [], accessors = [] } = json;
  for (const [index, view] of bufferViews.entries()) {
    const { buffer, byteOffset = 0, byteLength } = (view.extensions?.EXT_meshopt_compression ?? view) as typeof view;
    const uri = buffers[buffer]?.uri;
    const length = resources[uri ?? GLB_BUFFER]?.length ?? 0;
    if (byteOffset >= 0 && byteOffset + byteLength <= length) continue;
    const name = uri?.startsWith('__') === false ? uri : 'the model';
    throw damaged(`${name} is truncated: bufferViews.${String(index)} ends past its ${String(length)} bytes`);
  }
  for (const [index, { bufferView = -1, byteOffset = 0, count, type, componentType }] of accessors.entries()) {
    const view = bufferViews[bufferView];
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    if (!view || (byteOffset >= 0 && byteOffset + (count - 1) * (view.byteStride ?? size) + size <= view.byteLength))
      continue;
    throw damaged(`the model is truncated: accessors.${String(index)} ends past its buffer view`);
  }
}

export function checkGltf(document: JSONDocument): void {
  const { json } = document;
  const numbers = (json.accessors ?? []).reduce(
    (sum, { count, type }) => sum + count * Accessor.getElementSize(type),
    0,
  );
  // The core checks this too, but glTF-Transform would have allocated them all by then.
  if (numbers > MW_MAX_MODEL_NUMBERS) {
    throw new MirrorwarpError(
      'limit_exceeded',
      `the number of values in a model's accessors must be at most ${String(MW_MAX_MODEL_NUMBERS)}`,
    );
  }
  for (const [list, paths] of Object.entries(REFERENCES)) checkIndices(json, paths, list);
  json.animations?.forEach((animation, i) => {
    checkIndices(animation, 'channels.*.sampler', 'samplers', `.animations.${String(i)}`);
  });
  checkLengths(document);
}
