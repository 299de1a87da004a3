import { createScene, createWarp, drawOnQuad, loadQuadMath, rectify } from 'mirrorwarp';
import { LOOK } from '../page/our-options.js';
import { drawn, layerSteps, modelSteps, pickSteps, setSteps, stillSteps } from '../page/our-steps.js';
import * as pictures from '../page/pictures.js';
import * as sets from '../page/sets.js';

const { canvasOf, cornersIn, PHOTO_SIZE } = pictures;

const sceneOn = (canvas) => createScene(canvas, { ...LOOK, environment: null });

async function frames(work, open, stepsOn) {
  const canvas = canvasOf(...work.size);
  const drawing = await open(canvas);
  return drawn(drawing, () => canvas, await stepsOn(drawing, work));
}

export const scene = (work) => frames(work, sceneOn, setSteps);
export const models = (work) => frames(work, sceneOn, modelSteps);
export const pick = async (work) => pickSteps(await sceneOn(canvasOf(...work.size)), work);
export const still = async (work) => stillSteps(await sceneOn(canvasOf(...work.size)), work);

export const viewer = (work) =>
  frames(work, createScene, async (scene, { model, environment }) => {
    scene.camera.set({ position: sets.VIEWER_EYE, fov: sets.FOV });
    await Promise.all([scene.addModel(model), environment && scene.setEnvironment(environment)]);
    return () => undefined;
  });

const layered = (work, source) => frames(work, createWarp, (warp) => layerSteps(warp, work, source));

export const warp = (work) => layered(work, pictures.photoCanvas(PHOTO_SIZE));
export const video = async (work) => layered(work, await pictures.pausedVideo(work.size));

export async function exportWarp(work) {
  const warp = await createWarp(canvasOf(1, 1), { stage: work.size });
  await warp.addLayer({ source: pictures.photo(PHOTO_SIZE), corners: cornersIn(work, 0) });
  return () => warp.exportPixels();
}

export function straighten(work) {
  const [photo, [width, height]] = [pictures.photo(work.size), work.size];
  return (step) => rectify(photo, cornersIn(work, step), { width, height });
}

export function warpOnCpu(work) {
  const [photo, [width, height]] = [pictures.photo(PHOTO_SIZE), work.size];
  return () => drawOnQuad(photo, cornersIn(work, 0), { width, height });
}

export async function mapPoints(work) {
  const map = (await loadQuadMath()).between(pictures.POINT_MAP.from, pictures.POINT_MAP.to);
  const points = pictures.pointsIn(work);
  return () => map.mapPoints(points);
}
