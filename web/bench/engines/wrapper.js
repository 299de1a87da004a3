import { createScene, createWarp, loadQuadMath, rectify } from 'mirrorwarp';
import * as pictures from '../page/pictures.js';
import * as sets from '../page/sets.js';
import { FINISHES, LOOK } from '../page/our-options.js';

const { canvasOf, cornersIn, PHOTO_SIZE } = pictures;

export async function scene(work) {
  const [set, canvas] = [sets.setOf(work), canvasOf(...work.size)];
  const scene = await createScene(canvas, { ...LOOK, environment: null });
  const geometry = scene.createGeometry(set.shape);
  const meshes = set.meshes.map(({ color, ...placement }) =>
    scene.addMesh({ geometry, material: { color }, ...placement }),
  );
  for (const { width, height, ...placement } of set.mirrors)
    scene.addMirror({ shape: { type: 'rectangle', width, height }, ...placement, ...FINISHES[work.finish] });

  const moved = { position: [0, 0, 0] };
  return (step) => {
    for (let i = 0; set.moves && i < meshes.length; i++) {
      moved.position[0] = set.meshes[i].position[0];
      moved.position[1] = sets.heightAt(set.meshes[i], step);
      moved.position[2] = set.meshes[i].position[2];
      meshes[i].set(moved);
    }
    scene.camera.set({ position: sets.eyeAt(set, step), target: set.target, fov: sets.FOV });
    scene.render();
    return canvas;
  };
}

export async function models({ size, model, copies }) {
  const canvas = canvasOf(...size);
  const scene = await createScene(canvas, { ...LOOK, environment: null });
  scene.camera.set({ position: sets.MODELS_EYE, fov: sets.FOV });
  const added = [];
  for (let i = 0; i < copies; i++) added.push(await scene.addModel(model, { position: sets.placeOfModel(i) }));
  return (step) => {
    added.forEach((each, i) => each.seek(0.05 * (step + i)));
    scene.render();
    return canvas;
  };
}

export async function viewer({ size, model, environment }) {
  const canvas = canvasOf(...size);
  const scene = await createScene(canvas);
  scene.camera.set({ position: sets.VIEWER_EYE, fov: sets.FOV });
  await Promise.all([scene.addModel(model), environment && scene.setEnvironment(environment)]);
  return () => {
    scene.render();
    return canvas;
  };
}

async function layered(work, source, refreshes) {
  const canvas = canvasOf(...work.size);
  const warp = await createWarp(canvas);
  const layers = await Promise.all(Array.from({ length: work.layers ?? 1 }, () => warp.addLayer({ source })));
  return (step) => {
    layers.forEach((layer, cell) => {
      layer.set({ corners: cornersIn(work, step, cell) });
      if (refreshes) layer.refresh();
    });
    warp.render();
    return canvas;
  };
}

export const warp = (work) => layered(work, pictures.photoCanvas(PHOTO_SIZE), false);
export const video = async (work) => layered(work, await pictures.pausedVideo(work.size), true);

export async function exportWarp(work) {
  const warp = await createWarp(canvasOf(1, 1), { stage: work.size });
  await warp.addLayer({ source: pictures.photo(PHOTO_SIZE), corners: cornersIn(work, 0) });
  return () => warp.exportPixels();
}

export function straighten(work) {
  const [photo, [width, height]] = [pictures.photo(work.size), work.size];
  return (step) => rectify(photo, cornersIn(work, step), { width, height });
}

export async function mapPoints(work) {
  const map = (await loadQuadMath()).between(pictures.POINT_MAP.from, pictures.POINT_MAP.to);
  const points = pictures.pointsIn(work);
  return () => map.mapPoints(points);
}
