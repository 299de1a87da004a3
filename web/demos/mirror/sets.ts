// The two places of the mirror demo. Their walls are one-sided, so the camera looks in through those that are near it.
import type { CameraOptions, SceneOptions, Vec3 } from 'mirrorwarp';
import { add } from '../shared/shapes.js';
import type { Stagehand } from './stagehand.js';

export interface StageSet {
  options: Omit<SceneOptions, 'environment'> & { environment?: 'studio' | null };
  camera: Partial<CameraOptions>;
  /** Returns the function that moves things to where they are at a time. */
  build(stage: Stagehand): (seconds: number) => void;
}

const BRASS = { color: '#f0c070', metallic: 1, roughness: 0.32 };

/** A wall `distance` from the centre, turned by `turn` degrees from the one at -Z. */
function wall(turn: number, distance: number) {
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  return (along: number, y: number, out: number, width: number, height: number) => ({
    position: add([along * cos, y, -along * sin], [sin, 0, cos], out - distance),
    rotation: [0, turn, 0] as Vec3,
    scale: [width, height, 1] as Vec3,
  });
}

const ARCH = [
  [-0.5, -0.5],
  [0.5, -0.5],
  ...Array.from({ length: 33 }, (_, i) => [
    0.5 * Math.cos((Math.PI * i) / 32),
    0.2 + 0.3 * Math.sin((Math.PI * i) / 32),
  ]),
] as [number, number][];
const STAR = Array.from({ length: 16 }, (_, i): [number, number] => {
  const radius = i % 2 ? 0.26 : 0.5;
  return [radius * Math.sin((Math.PI * i) / 8), radius * Math.cos((Math.PI * i) / 8)];
});

function buildWalls(stage: Stagehand): void {
  const [back, left, front, right] = [wall(0, 5), wall(90, 5), wall(180, 5), wall(270, 5)];
  for (const [on, color] of [
    [back, '#2f6c73'],
    [left, '#d8c3a5'],
    [front, '#c9785a'],
    [right, '#e4d9c6'],
  ] as const) {
    stage.add('panel', { color, roughness: 0.9 }, on(0, 2.4, 0, 10, 4.8));
    stage.add('panel', { color: '#f4efe6' }, on(0, 0.12, 0.02, 10, 0.24));
    stage.add('panel', { color: '#fff1d0', unlit: true }, on(0, 4.55, 0.02, 10, 0.07));
  }
  stage.add('panel', BRASS, back(0.4, 2.1, 0.02, 6.2, 3.4));
  stage.addMirror({
    shape: { type: 'rectangle', width: 1, height: 1 },
    tint: '#f2f8f8',
    ...back(0.4, 2.1, 0.02, 6, 3.2),
  });
  for (const along of [-2.6, 0, 2.6]) {
    stage.addMirror({ shape: { type: 'polygon', points: ARCH }, tint: '#e6eef2', ...left(along, 2, 0, 1.9, 3.2) });
  }
  stage.addMirror({ shape: { type: 'polygon', points: STAR }, tint: '#ffe9c4', ...front(2.4, 2.5, 0, 3.2, 3.2) });
  ['#f2b134', '#24405f', '#f4efe6'].forEach((color, i) => {
    stage.add('panel', { color }, front(-2 - 0.5 * i, 2.6 - 0.35 * i, 0.02 * (i + 1), 2.2 - 0.6 * i, 2.4 - 0.7 * i));
    stage.add('panel', { color: '#24405f' }, right(2.6 * (i - 1), 2.4, 0.02, 1.7, 2.4));
    stage.add('panel', { color: '#bfe0ff', unlit: true }, right(2.6 * (i - 1), 2.4, 0.04, 1.5, 2.2));
  });
}

export const room: StageSet = {
  options: {
    background: '#14171d',
    ambient: 0.9,
    plainColor: '#8f9aa0',
    controls: { maxPolarAngle: 89, minDistance: 2.5, maxDistance: 30 },
  },
  camera: { position: [5.6, 4.3, 7.4], target: [-0.3, 0.9, -0.4], fov: 46, height: 10, far: 100 },
  build(stage) {
    buildWalls(stage);
    stage.add('panel', { color: '#efe9df', roughness: 1 }, { position: [0, 4.8, 0], rotation: [90, 0, 0], scale: 10 });
    for (let i = 0; i < 64; i++) {
      const [x, z] = [i % 8, i >> 3];
      const color = (x + z) % 2 ? '#3b3f4a' : '#4a4f5c';
      stage.add(
        'panel',
        { color, roughness: 0.7 },
        { position: [1.25 * x - 4.375, 0, 1.25 * z - 4.375], rotation: [-90, 0, 0], scale: 1.25 },
      );
    }
    stage.addMirror({ shape: { type: 'circle', radius: 3.2 }, normal: [0, 1, 0], tint: '#cfdde3' });
    stage.add('rim', BRASS, { scale: 6.4 });

    // The post goes on below the floor, in red, which only a mirror that does not clip would show.
    stage.add('cylinder', { color: '#f4efe6' }, { position: [0, 0.4, 0], scale: [0.7, 0.8, 0.7] });
    stage.add('cone', { color: '#ff2a2a' }, { position: [0, -0.4, 0], rotation: [180, 0, 0], scale: [2.2, 0.8, 2.2] });
    const knot = stage.add('knot', BRASS, { position: [0, 1.75, 0], scale: 1.8 });
    const moons = (
      [
        ['sphere', '#ff6b4a'],
        ['box', '#3fa7f5'],
        ['cone', '#ffd23f'],
        ['sphere', '#5ad1a3'],
        ['hoop', '#e879c6'],
      ] as const
    ).map(([shape, color]) => stage.add(shape, { color, roughness: 0.3 }, { scale: shape === 'box' ? 0.55 : 0.75 }));
    return (seconds) => {
      knot.set({ rotation: [0, 20 + 25 * seconds, 0] });
      moons.forEach((moon, i) => {
        const angle = 0.3 * seconds + (2 * Math.PI * i) / moons.length;
        const position: Vec3 = [
          2.2 * Math.cos(angle),
          0.85 + 0.3 * Math.sin(1.3 * seconds + 2 * i),
          2.2 * Math.sin(angle),
        ];
        moon.set({ position, rotation: [30 * seconds + 20 * i, 40 * seconds, 20] });
      });
    };
  },
};

export const corridor: StageSet = {
  options: {
    background: '#07080c',
    ambient: 0.1,
    plainColor: '#07080c',
    controls: { maxPolarAngle: 100, minDistance: 1, maxDistance: 20 },
  },
  camera: { position: [0.75, 1.75, 2.35], target: [0, 1.5, -1], fov: 62, height: 4.6, far: 100 },
  build(stage) {
    stage.add('panel', { color: '#252a38', roughness: 0.4 }, { rotation: [-90, 0, 0], scale: [4, 5, 1] });
    stage.add('panel', { color: '#1a1d28' }, { position: [0, 3.2, 0], rotation: [90, 0, 0], scale: [4, 5, 1] });
    for (const turn of [90, 270]) stage.add('panel', { color: '#2c2f48' }, wall(turn, 2)(0, 1.6, 0, 5, 3.2));
    for (const turn of [0, 180]) {
      stage.addMirror({
        shape: { type: 'rectangle', width: 1, height: 1 },
        tint: '#dfeaf0',
        ...wall(turn, 2.5)(0, 1.6, 0, 4, 3.2),
      });
    }
    for (const [z, color] of [
      [-1.9, '#4de1ff'],
      [1.2, '#ff5fb0'],
    ] as const) {
      for (const side of [-1, 1]) {
        stage.add('box', { color, unlit: true }, { position: [1.96 * side, 1.6, z], scale: [0.06, 3.2, 0.06] });
        stage.add('box', { color, unlit: true }, { position: [0, 1.6 + 1.57 * side, z], scale: [4, 0.06, 0.06] });
      }
    }
    stage.add('cylinder', { color: '#d9dde8' }, { position: [-0.9, 0.4, -0.9], scale: [0.45, 0.8, 0.45] });
    const knot = stage.add('knot', BRASS, { position: [-0.9, 1.3, -0.9], scale: 0.9 });
    const spark = stage.add('sphere', { color: '#fff3c9', unlit: true }, { scale: 0.14 });
    return (seconds) => {
      knot.set({ rotation: [0, 30 * seconds, 0] });
      spark.set({
        position: [1.2 * Math.cos(0.7 * seconds), 2.2 + 0.4 * Math.sin(1.1 * seconds), -1 + Math.sin(0.7 * seconds)],
      });
    };
  },
};
