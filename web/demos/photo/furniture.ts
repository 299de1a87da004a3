// What stands in the sample room, whose corner is at the origin.
import type { MeshOptions, Scene, Vec3 } from 'mirrorwarp';
import { Stagehand } from '../mirror/stagehand.js';
import { sphere } from '../shared/shapes.js';

type Material = NonNullable<MeshOptions['material']>;

const WHITE = { color: '#f3efe8', roughness: 0.6 };
const WALNUT = { color: '#5b3a26', roughness: 0.45 };
const BRASS = { color: '#d9ad62', metallic: 1, roughness: 0.3 };
const cloth = (color: string): Material => ({ color, roughness: 1 });

/** A box with round edges: a ball whose eighths are moved apart. */
function addCushion(scene: Scene, material: Material, position: Vec3, size: Vec3, rotation?: Vec3): void {
  const radius = Math.min(0.07, Math.min(...size) / 2);
  const ball = sphere(12);
  const positions = ball.positions.map(
    (value, i) => 2 * radius * value + Math.sign(Math.round(100 * value)) * ((size[i % 3] ?? 0) / 2 - radius),
  );
  scene.addMesh({ geometry: scene.createGeometry({ ...ball, positions }), material, position, rotation });
}

function addSofa(scene: Scene, hand: Stagehand, x: number): void {
  const fabric = cloth('#c9c1b4');
  addCushion(scene, fabric, [x, 0.24, 0.53], [2.1, 0.2, 0.86]);
  addCushion(scene, fabric, [x, 0.52, 0.17], [2.1, 0.62, 0.16]);
  for (const side of [-1, 1]) {
    addCushion(scene, fabric, [x + 1.05 * side, 0.39, 0.53], [0.17, 0.5, 0.9]);
    addCushion(scene, fabric, [x + 0.485 * side, 0.4, 0.6], [0.96, 0.16, 0.76]);
    addCushion(scene, fabric, [x + 0.485 * side, 0.67, 0.31], [0.95, 0.44, 0.17], [-12, 0, 0]);
    const pillow = cloth(side < 0 ? '#b5533c' : '#24405a');
    addCushion(scene, pillow, [x + 0.72 * side, 0.65, 0.48], [0.4, 0.38, 0.13], [-22, -20 * side, 0]);
    for (const z of [0.16, 0.9])
      hand.add('cylinder', WALNUT, { position: [x + side, 0.08, z], scale: [0.05, 0.16, 0.05] });
  }
}

function addPlant(hand: Stagehand, x: number, z: number): void {
  hand.add('cylinder', { color: '#b9714f', roughness: 0.8 }, { position: [x, 0.19, z], scale: [0.36, 0.38, 0.36] });
  hand.add('cylinder', cloth('#2b1d14'), { position: [x, 0.38, z], scale: [0.32, 0.01, 0.32] });
  hand.add('cylinder', WALNUT, { position: [x, 0.9, z], scale: [0.025, 1.1, 0.025] });
  for (let i = 0; i < 34; i++) {
    const turn = 137.5 * i;
    const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
    const leaf = { color: `hsl(${String(105 + (i % 5) * 7)} 38% ${String(22 + (i % 4) * 4)}%)`, roughness: 0.45 };
    hand.add('sphere', leaf, {
      position: [x + 0.16 * sin, 0.72 + 0.026 * i, z + 0.16 * cos],
      rotation: [-15 - 1.3 * i, turn, 0],
      scale: [0.17, 0.012, 0.38],
    });
  }
}

function addWindow(hand: Stagehand, z: number): void {
  const daylight = { color: '#eef6ff', unlit: true };
  hand.add('box', daylight, { position: [0.01, 1.55, z], scale: [0.01, 1.5, 1.5] });
  for (const offset of [-0.75, 0, 0.75]) {
    hand.add('box', WHITE, { position: [0.03, 1.55, z + offset], scale: [0.06, 1.55, 0.05] });
    hand.add('box', WHITE, { position: [0.03, 1.55 + offset, z], scale: [0.05, 0.05, 1.55] });
  }
  hand.add('box', WHITE, { position: [0.06, 0.77, z], scale: [0.14, 0.035, 1.7] });
}

export function furnish(scene: Scene): void {
  const hand = new Stagehand(scene);
  hand.add('box', WHITE, { position: [3.5, 0.05, 0.01], scale: [7, 0.1, 0.02] });
  hand.add('box', WHITE, { position: [0.01, 0.05, 3.5], scale: [0.02, 0.1, 7] });
  hand.add('box', { color: '#1d1a18' }, { position: [2.2, 1.55, 0.015], scale: [1.26, 0.86, 0.03] });
  addSofa(scene, hand, 2.2);
  addPlant(hand, 0.5, 0.55);
  addWindow(hand, 1.9);

  hand.add('cylinder', BRASS, { position: [3.62, 0.015, 0.3], scale: [0.3, 0.03, 0.3] });
  hand.add('cylinder', BRASS, { position: [3.62, 0.7, 0.3], scale: [0.022, 1.4, 0.022] });
  hand.add('cylinder', { color: '#fff0d4', unlit: true }, { position: [3.62, 1.5, 0.3], scale: [0.4, 0.3, 0.4] });
}
