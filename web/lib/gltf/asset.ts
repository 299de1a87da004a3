// Writes a glTF document into an mw_asset. All that it allocates lasts to the end of the caller's scope.
import type { Accessor, Animation, Node, Primitive } from '@gltf-transform/core';
import type { InstancedMesh, Light } from '@gltf-transform/extensions';
import { MirrorwarpError } from '../error.js';
import * as c from '../generated/bindings.js';
import type { Core } from '../wasm/runtime.js';
import type { Changes, Struct } from '../wasm/struct.js';
import { damaged } from './check.js';
import { materialOf, type TextureHandles } from './materials.js';
import type { Gltf } from './read.js';

/** From 5120 on. */
const COMPONENTS = ['int8', 'uint8', 'int16', 'uint16', null, 'uint32', 'float'];
const ATTRIBUTES = {
  position: 'POSITION',
  normal: 'NORMAL',
  tangent: 'TANGENT',
  uv0: 'TEXCOORD_0',
  uv1: 'TEXCOORD_1',
  color: 'COLOR_0',
  joints0: 'JOINTS_0',
  weights0: 'WEIGHTS_0',
  joints1: 'JOINTS_1',
  weights1: 'WEIGHTS_1',
};

/** Numbers things as they are first asked for, so that what nothing uses is left out. */
class Numbering<T> {
  readonly #indices = new Map<T, number>();

  readonly of = (item: T | null | undefined): number => {
    if (!item) return -1;
    if (!this.#indices.has(item)) this.#indices.set(item, this.#indices.size);
    return this.#indices.get(item) ?? -1;
  };

  get all(): T[] {
    return [...this.#indices.keys()];
  }
}

class AssetWriter {
  readonly #core: Core;
  readonly #gltf: Gltf;
  readonly #nodes = new Numbering<Node>();
  readonly #accessors = new Numbering<Accessor>();
  readonly #primitives = new Numbering<Primitive>();
  readonly #lamps = new Numbering<Light>();

  constructor(core: Core, gltf: Gltf) {
    this.#core = core;
    this.#gltf = gltf;
  }

  #array(values: Int32Array | Float64Array | Uint8Array): c.mw_list {
    return { data: values.length && this.#core.copy(values), count: values.length };
  }

  #list<Item, Value extends object>(
    struct: Struct<Value>,
    items: Item[],
    describe: (item: Item, index: number) => Changes<Value>,
  ): c.mw_list {
    const data = this.#core.allocate(struct.size * items.length);
    items.forEach((item, i) => this.#core.write(struct, data + i * struct.size, describe(item, i)));
    return { data, count: items.length };
  }

  #integers = (values: number[] = []): c.mw_list => this.#array(Int32Array.from(values));
  #text = (text: string): c.mw_list => this.#array(new TextEncoder().encode(text));

  #attributesOf(owner: Pick<Primitive, 'getAttribute'>): Record<string, number> {
    return Object.fromEntries(
      Object.entries(ATTRIBUTES).map(([field, semantic]) => [field, this.#accessors.of(owner.getAttribute(semantic))]),
    );
  }

  #node(node: Node, index: number): Changes<c.mw_node> {
    const { children, matrix, skin = -1 } = this.#gltf.json.nodes?.[index] ?? {};
    const mesh = node.getMesh();
    const drawn = mesh?.listPrimitives().filter((primitive) => primitive.getAttribute('POSITION')?.getCount());
    const instances = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
    return {
      name: this.#text(node.getName()),
      children: this.#integers(children),
      primitives: this.#integers(drawn?.map(this.#primitives.of)),
      ...(matrix
        ? { matrix }
        : { translation: node.getTranslation(), rotation: node.getRotation(), scale: node.getScale() }),
      weights: this.#array(
        Float64Array.from(node.getWeights().length > 0 ? node.getWeights() : (mesh?.getWeights() ?? [])),
      ),
      skin,
      lamp: this.#lamps.of(node.getExtension<Light>('KHR_lights_punctual')),
      instanceTranslations: this.#accessors.of(instances?.getAttribute('TRANSLATION')),
      instanceRotations: this.#accessors.of(instances?.getAttribute('ROTATION')),
      instanceScales: this.#accessors.of(instances?.getAttribute('SCALE')),
    };
  }

  #animation(animation: Animation): Changes<c.mw_animation> {
    // A channel without a node belongs to an extension.
    const channels = animation.listChannels().filter((channel) => channel.getTargetNode());
    return {
      channels: this.#list(c.mw_channel, channels, (channel) => ({
        node: this.#nodes.of(channel.getTargetNode()),
        path: channel.getTargetPath(),
        interpolation: channel.getSampler()?.getInterpolation().toLowerCase(),
        times: this.#accessors.of(channel.getSampler()?.getInput()),
        values: this.#accessors.of(channel.getSampler()?.getOutput()),
      })),
    };
  }

  write(textures: TextureHandles): number {
    const { json, document } = this.#gltf;
    const root = document.getRoot();
    const images = root.listTextures();
    const materials = new Numbering<ReturnType<typeof document.createMaterial>>();
    const plain = document.createMaterial();
    root.listNodes().forEach(this.#nodes.of);
    // A file without scenes is a library of parts, and all of them are shown.
    const roots = json.scenes?.[json.scene ?? 0]?.nodes ?? (json.scenes?.length ? [] : json.nodes?.map((_, i) => i));

    // In this order, each list is complete before it is written.
    return this.#core.struct(c.mw_asset, {
      roots: this.#integers(roots),
      nodes: this.#list(c.mw_node, this.#nodes.all, (node, index) => this.#node(node, index)),
      animations: this.#list(c.mw_animation, root.listAnimations(), (animation) => this.#animation(animation)),
      skins: this.#list(c.mw_skin, root.listSkins(), (skin, index) => ({
        joints: this.#integers(json.skins?.[index]?.joints),
        inverseBindMatrices: this.#accessors.of(skin.getInverseBindMatrices()),
      })),
      primitives: this.#list(c.mw_primitive, this.#primitives.all, (primitive) => ({
        topology: c.mw_topology.at(primitive.getMode()) ?? null,
        material: materials.of(primitive.getMaterial() ?? plain),
        indices: this.#accessors.of(primitive.getIndices()),
        ...this.#attributesOf(primitive),
        targets: this.#list(c.mw_morph_target, primitive.listTargets(), (target) => this.#attributesOf(target)),
      })),
      materials: this.#list(c.mw_model_material, materials.all, (material) => ({
        name: this.#text(material.getName()),
        ...materialOf(material, images, textures),
      })),
      lamps: this.#list(c.mw_lamp, this.#lamps.all, (lamp) => ({
        type: lamp.getType(),
        color: lamp.getColor(),
        intensity: lamp.getIntensity(),
        range: lamp.getRange(),
        innerRadians: lamp.getInnerConeAngle(),
        outerRadians: lamp.getOuterConeAngle(),
      })),
      accessors: this.#list(c.mw_accessor, this.#accessors.all, (accessor) => ({
        data: this.#core.copy((accessor.getArray() as ArrayBufferView | null) ?? new Uint8Array()),
        count: accessor.getCount(),
        width: accessor.getElementSize(),
        component: COMPONENTS[accessor.getComponentType() - 5120] ?? null,
        normalized: accessor.getNormalized(),
      })),
    });
  }
}

export function assetStruct(core: Core, gltf: Gltf, textures: TextureHandles): number {
  try {
    return new AssetWriter(core, gltf).write(textures);
  } catch (error) {
    if (error instanceof MirrorwarpError && error.code === 'out_of_memory') throw error;
    throw damaged(`the model has a value of the wrong type: ${error instanceof Error ? error.message : String(error)}`);
  }
}
