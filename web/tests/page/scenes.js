// Scenes as plain data, which both the product and the ray tracer can draw.
import { createScene } from '../../../dist/mirrorwarp.js';
import { canvasOf, shoot } from './pictures.js';

/** The unit cube, with normals. */
export function cube() {
  const [positions, normals, indices] = [[], [], []];
  for (let face = 0; face < 6; face++) {
    const [axis, sign] = [face % 3, face < 3 ? 1 : -1];
    const turned = (...values) => [0, 1, 2].map((i) => values[(i - axis + 3) % 3]);
    for (const [u, v] of [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ]) {
      positions.push(...turned(sign / 2, sign * u, v));
      normals.push(...turned(sign, 0, 0));
    }
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => 4 * face + corner));
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    indices: Uint16Array.from(indices),
  };
}

export const rectangle = (width, height) => ({ type: 'rectangle', width, height });
export const floorMirror = (radius, more) => ({ shape: { type: 'circle', radius }, rotation: [-90, 0, 0], ...more });
export const unlit = (color, placement) => ({ material: { color, unlit: true }, ...placement });

/** Defaults under which each colour can be told from the description alone. */
export const sceneOf = ({ options, camera, ...rest }) => ({
  size: [240, 180],
  boxes: [],
  mirrors: [],
  options: {
    background: [0.02, 0.03, 0.06],
    antialias: false,
    environment: null,
    toneMapping: 'none',
    maxBounces: 4,
    plainColor: [0.3, 0.2, 0.1],
    ...options,
  },
  camera: {
    type: 'perspective',
    position: [0, 3, 7],
    target: [0, 0, 0],
    up: [0, 1, 0],
    fov: 50,
    height: 8,
    near: 0.1,
    far: 200,
    ...camera,
  },
  ...rest,
});

export async function open(description, canvas = canvasOf(...description.size)) {
  const scene = await createScene(canvas, description.options);
  const geometry = scene.createGeometry(cube());
  const boxes = description.boxes.map((box) => scene.addMesh({ geometry, ...box }));
  const mirrors = description.mirrors.map((mirror) => scene.addMirror(mirror));
  scene.camera.set(description.camera);
  return { scene, canvas, geometry, boxes, mirrors, shoot: () => shoot(scene, canvas) };
}

export async function draw(description) {
  const opened = await open(description);
  const picture = opened.shoot();
  opened.scene.dispose();
  return picture;
}

/** Boxes among tilted mirrors of every shape, some of them mirrored, tinted or drawn through a texture. */
export function tangle(r, centre = 0) {
  const vector = (low, high) => [r(low, high), r(low, high), r(low, high)];
  const around = (point) => point.map((value) => value + centre);
  const signed = (value) => (r() < 0.3 ? -value : value);
  const star = Array.from({ length: 10 }, (_, i) =>
    [Math.cos(0.628 * i), Math.sin(0.628 * i)].map((x) => x * (i % 2 ? 2.5 : 5)),
  );
  const shapes = [{ type: 'circle', radius: 4.5 }, rectangle(8, 7), { type: 'polygon', points: star }];
  const walls = [
    [
      [0, -3, 0],
      [-90, 0, 0],
    ],
    [
      [0, 0, -4],
      [0, 0, 0],
    ],
    [
      [-4, 0, 0],
      [0, 90, 0],
    ],
    [
      [5, 0, 0],
      [0, -90, 0],
    ],
    [
      [0, 0, 6],
      [0, 180, 0],
    ],
  ];
  return sceneOf({
    options: { maxPasses: 1000, sun: { direction: vector(-1, 1), intensity: 2 }, ambient: 0.7 },
    boxes: Array.from({ length: 14 }, () => ({
      position: around(vector(-3.5, 2)),
      rotation: vector(-180, 180),
      scale: vector(0.4, 1.8).map(signed),
      material: { color: vector(0.05, 1), unlit: r() < 0.3, metallic: r() < 0.3 ? r() : 0, roughness: r(0.35, 1) },
    })),
    mirrors: walls.map(([position, rotation]) => ({
      shape: shapes[Math.floor(r(0, 3))],
      position: around(position),
      rotation: rotation.map((angle) => angle + r(-15, 15)),
      scale: [signed(r(0.8, 1.3)), signed(r(0.8, 1.3)), 1],
      tint: r() < 0.5 ? vector(0.6, 1) : undefined,
      resolution: r() < 0.4 ? 1 : undefined,
    })),
    camera: {
      type: r() < 0.3 ? 'orthographic' : 'perspective',
      position: around([r(2, 4), r(1, 3), r(4, 5)]),
      target: around(vector(-2, 0)),
      up: [r(-0.4, 0.4), 1, 0],
      fov: 65,
    },
  });
}
