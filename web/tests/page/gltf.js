// Writes small glTF files. It works in a page and in Node.

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const COMPONENTS = { Int8Array: 5120, Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Uint32Array: 5125 };

export class Gltf {
  json = { asset: { version: '2.0' }, scenes: [{ nodes: [] }], buffers: [{ byteLength: 0 }] };
  #parts = [];

  add(list, item) {
    return (this.json[list] ??= []).push(item) - 1;
  }

  view(array) {
    const [buffer] = this.json.buffers;
    const view = this.add('bufferViews', { buffer: 0, byteOffset: buffer.byteLength, byteLength: array.byteLength });
    const padding = new Uint8Array(-array.byteLength & 3);
    this.#parts.push(array, padding);
    buffer.byteLength += array.byteLength + padding.length;
    return view;
  }

  /** Plain arrays become floats. */
  accessor(values, type, more) {
    const array = Array.isArray(values) ? Float32Array.from(values.flat()) : values;
    const componentType = COMPONENTS[array.constructor.name] ?? 5126;
    const count = array.length / WIDTHS[type];
    return this.add('accessors', { bufferView: this.view(array), componentType, type, count, ...more });
  }

  /** Returns a reference to it. */
  async texture(blob, sampler, more) {
    const bufferView = this.view(new Uint8Array(await blob.arrayBuffer()));
    const source = this.add('images', { bufferView, mimeType: blob.type });
    return { index: this.add('textures', { source, sampler: sampler && this.add('samplers', sampler) }), ...more };
  }

  uses(...extensions) {
    (this.json.extensionsUsed ??= []).push(...extensions);
  }

  unlit(color, more, pbr) {
    this.uses('KHR_materials_unlit');
    const pbrMetallicRoughness = { baseColorFactor: [...color, 1].slice(0, 4), ...pbr };
    return { pbrMetallicRoughness, extensions: { KHR_materials_unlit: {} }, ...more };
  }

  /** A square from -1 to 1 that faces +Z, with its picture upright. An attribute that is undefined is left out. */
  square(material, attributes, more) {
    return {
      attributes: {
        POSITION: this.accessor([-1, 1, 0, -1, -1, 0, 1, -1, 0, 1, 1, 0], 'VEC3'),
        NORMAL: this.accessor(Array(4).fill([0, 0, 1]), 'VEC3'),
        TEXCOORD_0: this.accessor([0, 0, 0, 1, 1, 1, 1, 0], 'VEC2'),
        ...attributes,
      },
      indices: this.accessor(Uint8Array.of(0, 1, 2, 0, 2, 3), 'SCALAR'),
      material: material && this.add('materials', material),
      ...more,
    };
  }

  /** Adds a root node, which draws the primitive if there is one. */
  show(primitive, node) {
    const mesh = primitive && this.add('meshes', { primitives: [primitive] });
    const index = this.add('nodes', { mesh, ...node });
    this.json.scenes[0].nodes.push(index);
    return index;
  }

  animate(name, node, path, times, values, interpolation) {
    const type = { rotation: 'VEC4', weights: 'SCALAR' }[path] ?? 'VEC3';
    const samplers = [{ input: this.accessor(times, 'SCALAR'), output: this.accessor(values, type), interpolation }];
    this.add('animations', { name, samplers, channels: [{ sampler: 0, target: { node, path } }] });
  }

  glb() {
    const text = new TextEncoder().encode(JSON.stringify(this.json));
    const spaces = ' '.repeat(-text.length & 3);
    const [textLength, { byteLength }] = [text.length + spaces.length, this.json.buffers[0]];
    const [header, binary] = [Uint32Array.of(2, 28 + textLength + byteLength, textLength), Uint32Array.of(byteLength)];
    return new Blob(['glTF', header, 'JSON', text, spaces, binary, 'BIN\0', ...this.#parts]);
  }

  files(uri = 'model.bin', name = uri) {
    const json = { ...this.json, buffers: [{ ...this.json.buffers[0], uri }] };
    return [new File([JSON.stringify(json)], 'model.gltf'), new File(this.#parts, name)];
  }
}
