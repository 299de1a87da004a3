// Writes the models and panoramas that the cases load.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from 'mirrorwarp';
import { Gltf, hdr } from '../tests/page/models.js';
import { photo } from './page/pictures.js';
import { ball } from './page/shapes.js';

function primitiveOf(gltf, { positions, normals, uvs, indices }, more) {
  const attributes = {
    POSITION: gltf.accessor(positions, 'VEC3', { min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] }),
    NORMAL: gltf.accessor(normals, 'VEC3'),
    TEXCOORD_0: gltf.accessor(uvs, 'VEC2'),
    ...more,
  };
  return { attributes, indices: gltf.accessor(indices, 'SCALAR') };
}

/** Its texture has about eight texels for each triangle. */
async function paintedBall(triangles) {
  const gltf = new Gltf();
  const side = Math.round(Math.sqrt(8 * triangles));
  const paint = new Blob([await encodePng(photo([side, side]))], { type: 'image/png' });
  const pbrMetallicRoughness = { baseColorTexture: await gltf.texture(paint), metallicFactor: 0, roughnessFactor: 0.4 };
  gltf.show({ ...primitiveOf(gltf, ball(triangles)), material: gltf.add('materials', { pbrMetallicRoughness }) });
  return gltf.glb();
}

/** A chain of joints, all of which sway. */
function worm() {
  const JOINTS = 40;
  const gltf = new Gltf();
  const shape = ball(800);
  const heights = Array.from(shape.positions.filter((_, i) => i % 3 === 1));
  const nearestJoints = Uint8Array.from(heights.flatMap((y) => [(y + 0.5) * (JOINTS - 1), 0, 0, 0]));
  const skin = {
    JOINTS_0: gltf.accessor(nearestJoints, 'VEC4'),
    WEIGHTS_0: gltf.accessor(
      heights.map(() => [1, 0, 0, 0]),
      'VEC4',
    ),
  };
  const joints = Array.from({ length: JOINTS }, (_, i) => i);
  gltf.show(undefined, { children: [1] });
  for (const i of joints.slice(1)) gltf.add('nodes', { children: i + 1 < JOINTS ? [i + 1] : undefined });
  const material = gltf.add('materials', { pbrMetallicRoughness: { metallicFactor: 0 } });
  gltf.show({ ...primitiveOf(gltf, shape, skin), material }, { skin: gltf.add('skins', { joints }) });

  const turns = [0, 0.01, -0.01, 0].map((sine) => [0, 0, sine, Math.sqrt(1 - sine * sine)]);
  const input = gltf.accessor([0, 1, 2, 3], 'SCALAR', { min: [0], max: [3] });
  gltf.add('animations', {
    samplers: [{ input, output: gltf.accessor(turns, 'VEC4') }],
    channels: joints.map((node) => ({ sampler: 0, target: { node, path: 'rotation' } })),
  });
  return gltf.glb();
}

const sky = (width) => hdr(width, ([x, y, z]) => [0.6 + 0.3 * x, 0.7 + 0.4 * y, z > 0.98 ? 30 : 0.8]);

export async function writeInputs(folder) {
  const makers = {
    'ball-5.glb': () => paintedBall(5000),
    'ball-50.glb': () => paintedBall(50_000),
    'ball-500.glb': () => paintedBall(500_000),
    'worm.glb': worm,
    'sky-1024.hdr': () => sky(1024),
    'sky-3200.hdr': () => sky(3200),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, make] of Object.entries(makers)) {
    const path = join(folder, name);
    if (!existsSync(path)) writeFileSync(path, new Uint8Array(await (await make()).arrayBuffer()));
  }
}
