// Where attributes cannot ask for the work, it is done on the element's own scene or warp, in the shared context.
import 'mirrorwarp/elements';
import { blobOf } from '../../tests/page/pictures.js';
import { LOOK } from '../page/our-options.js';
import { drawn, layerSteps, modelSteps, pickSteps, setSteps, stillSteps } from '../page/our-steps.js';
import { cornersIn, pausedVideo, PHOTO_SIZE, photoCanvas } from '../page/pictures.js';
import { showTags } from '../page/tags.js';

export const viewer = (work) => showTags('mirror-scene', work);

async function loadedTag(name, [width, height], src) {
  const tag = Object.assign(document.createElement(name), { width, height, src });
  tag.style.maxWidth = 'none';
  document.body.append(tag);
  await new Promise((resolve) => tag.addEventListener('load', resolve));
  return tag;
}

/** Alone on the page, an element shows the shared context's own canvas. */
const sharedCanvasIn = (tag) => () =>
  [...tag.shadowRoot.querySelectorAll('canvas')].find(({ ariaHidden }) => ariaHidden);

async function emptySceneTag({ size }) {
  const tag = await loadedTag('mirror-scene', size, '/build/bench/inputs/worm.glb');
  tag.model.remove();
  tag.scene.set({ ...LOOK, environment: null });
  tag.scene.camera.set({ near: 0.1, far: 1000 });
  return tag;
}

async function sceneFrames(work, stepsOn) {
  const tag = await emptySceneTag(work);
  return drawn(tag.scene, sharedCanvasIn(tag), await stepsOn(tag.scene, work));
}

export const scene = (work) => sceneFrames(work, setSteps);
export const models = (work) => sceneFrames(work, modelSteps);
export const pick = async (work) => pickSteps((await emptySceneTag(work)).scene, work);
export const still = async (work) => stillSteps((await emptySceneTag(work)).scene, work);

const warpTag = async (size) =>
  loadedTag('quad-warp', size, URL.createObjectURL(await blobOf(photoCanvas(PHOTO_SIZE), 'image/png')));

export async function warp(work) {
  const tag = await warpTag(work.size);
  tag.layer.set({ mesh: work.mesh });
  return drawn(tag.warp, sharedCanvasIn(tag), (step) => (tag.corners = cornersIn(work, step)));
}

export async function video(work) {
  const tag = await warpTag(work.size);
  tag.layer.remove();
  return drawn(tag.warp, sharedCanvasIn(tag), await layerSteps(tag.warp, work, await pausedVideo(work.size)));
}

export async function exportWarp(work) {
  const [width, height] = work.size;
  const shown = [width / 16, height / 16].map(Math.round);
  const tag = await warpTag(shown);
  tag.corners = cornersIn({ ...work, size: shown }, 0);
  return () => tag.warp.exportPixels({ width, height });
}
