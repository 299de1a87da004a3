// Each returns a function that changes something and draws, and that allocates nothing itself.
import { createScene, createWarp } from '../../../dist/mirrorwarp.js';
import { canvasOf, outline, photo } from './pictures.js';
import { ball } from './shapes.js';

const SIZE = [4, 4];
const FLOOR = { shape: { type: 'circle', radius: 3 }, normal: [0, 1, 0] };

/** `fill` adds to the scene, and returns what changes that in a frame. The camera moves too. */
async function sceneFrames(fill) {
  const scene = await createScene(canvasOf(...SIZE), { background: 'teal' });
  const change = await fill(scene, scene.createGeometry(ball(16)));
  const moved = { position: [0.5, 0.5, 0.5] };
  const view = { position: [0.5, 3.5, 7] };
  return (frame) => {
    moved.position[0] = view.position[0] = 1e-5 * frame;
    change(moved);
    scene.camera.set(view);
    scene.render();
  };
}

export const mesh = () =>
  sceneFrames((scene, geometry) => {
    const [moving, turning] = [scene.addMesh({ geometry }), scene.addMesh({ geometry })];
    const turned = { rotation: [0.5, 10, 20] };
    scene.addMirror(FLOOR);
    return (moved) => {
      moving.set(moved);
      turning.set(turned);
    };
  });

export const mirror = () =>
  sceneFrames((scene, geometry) => {
    scene.addMesh({ geometry });
    const water = scene.addMirror({ ...FLOOR, finish: 'water' });
    return (moved) => water.set(moved);
  });

export const model = () =>
  sceneFrames(async (scene) => {
    const worm = await scene.addModel('/build/bench/inputs/worm.glb');
    worm.play();
    return (moved) => worm.set(moved);
  });

export async function warp() {
  const warp = await createWarp(canvasOf(...SIZE), { background: 'teal' });
  const layer = await warp.addLayer({ source: photo(SIZE) });
  const moved = { corners: outline(SIZE).map(([x, y]) => [x + 0.5, y]) };
  return (frame) => {
    moved.corners[0][0] = 1e-5 * frame;
    layer.set(moved);
    warp.render();
  };
}
