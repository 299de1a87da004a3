// A gyroscope on a plinth, written out as the two files of a .gltf.
import { cone, cylinder, ring, sphere, type Shape } from '../shared/shapes.js';

const MATERIALS = {
  brass: { baseColorFactor: [0.95, 0.68, 0.28, 1], roughnessFactor: 0.22 },
  steel: { baseColorFactor: [0.8, 0.82, 0.86, 1], roughnessFactor: 0.12 },
  enamel: { baseColorFactor: [0.72, 0.05, 0.04, 1], metallicFactor: 0, roughnessFactor: 0.15 },
  lacquer: { baseColorFactor: [0.02, 0.12, 0.3, 1], metallicFactor: 0, roughnessFactor: 0.25 },
};
const UPRIGHT = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
const SECONDS = 16;

export function sculpture(): File[] {
  const arrays: ArrayBufferView[] = [];
  const [accessors, bufferViews, meshes, nodes]: [object[], object[], object[], object[]] = [[], [], [], []];
  let byteLength = 0;

  const accessor = (array: Float32Array | Uint32Array, type: string, width: number): number => {
    const bufferView = bufferViews.push({ buffer: 0, byteOffset: byteLength, byteLength: array.byteLength }) - 1;
    byteLength += array.byteLength;
    arrays.push(array);
    const componentType = array instanceof Float32Array ? 5126 : 5125;
    return accessors.push({ bufferView, componentType, type, count: array.length / width }) - 1;
  };
  const node = (fields: object): number => nodes.push(fields) - 1;
  const solid = (shape: Shape, material: keyof typeof MATERIALS, placement: object): number => {
    const { positions, normals = positions, indices } = shape;
    const primitive = {
      attributes: { POSITION: accessor(positions, 'VEC3', 3), NORMAL: accessor(normals, 'VEC3', 3) },
      indices: accessor(Uint32Array.from(indices), 'SCALAR', 1),
      material: Object.keys(MATERIALS).indexOf(material),
    };
    return node({ mesh: meshes.push({ primitives: [primitive] }) - 1, ...placement });
  };
  const hoop = (size: number, material: keyof typeof MATERIALS): number =>
    solid(ring(0.045 / size, 96), material, { scale: [size, size, size], rotation: UPRIGHT });

  const inner = node({ children: [hoop(0.88, 'brass'), solid(sphere(32), 'enamel', { scale: [0.6, 0.6, 0.6] })] });
  const middle = node({ children: [hoop(1.06, 'steel'), inner], rotation: [0.3, 0, 0, 0.95] });
  const outer = node({ children: [hoop(1.24, 'brass'), middle], translation: [0, 1.08, 0] });
  const roots = [
    outer,
    solid(cone(48), 'brass', { translation: [0, 0.33, 0], scale: [0.36, 0.3, 0.36] }),
    solid(cylinder(96), 'lacquer', { translation: [0, 0.09, 0], scale: [0.9, 0.18, 0.9] }),
    solid(sphere(24), 'steel', { translation: [0.78, 0.15, 0.3], scale: [0.3, 0.3, 0.3] }),
    solid(sphere(24), 'enamel', { translation: [-0.62, 0.1, 0.5], scale: [0.2, 0.2, 0.2] }),
  ];

  const keys = Array.from({ length: 13 }, (_, i) => i / 12);
  const input = accessor(
    Float32Array.from(keys, (share) => share * SECONDS),
    'SCALAR',
    1,
  );
  const spins = [
    { target: outer, axis: 1, turns: 1, start: 0 },
    { target: middle, axis: 0, turns: 2, start: 0.3 },
    { target: inner, axis: 1, turns: -3, start: 0 },
  ];
  const samplers = spins.map(({ axis, turns, start }) => {
    const halfAngles = keys.map((share) => start + Math.PI * turns * share);
    const quaternions = halfAngles.flatMap((angle) => [0, 0, 0, Math.cos(angle)].with(axis, Math.sin(angle)));
    return { input, output: accessor(Float32Array.from(quaternions), 'VEC4', 4) };
  });
  const channels = spins.map(({ target }, sampler) => ({ sampler, target: { node: target, path: 'rotation' } }));

  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: roots }],
    nodes,
    meshes,
    materials: Object.entries(MATERIALS).map(([name, pbrMetallicRoughness]) => ({ name, pbrMetallicRoughness })),
    animations: [{ name: 'Spin', samplers, channels }],
    accessors,
    bufferViews,
    buffers: [{ uri: 'gyroscope.bin', byteLength }],
  };
  return [new File([JSON.stringify(gltf)], 'gyroscope.gltf'), new File(arrays as BlobPart[], 'gyroscope.bin')];
}
