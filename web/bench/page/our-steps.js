// The work on a scene or a warp, whether it came from the wrapper or from an element.
import { FINISHES } from './our-options.js';
import { cornersIn } from './pictures.js';
import * as sets from './sets.js';

export function setSteps(scene, work) {
  const set = sets.setOf(work);
  const geometry = scene.createGeometry(set.shape);
  const meshes = set.meshes.map(({ color, ...placement }) =>
    scene.addMesh({ geometry, material: { color }, ...placement }),
  );
  for (const { width, height, ...placement } of set.mirrors)
    scene.addMirror({ shape: { type: 'rectangle', width, height }, ...placement, ...FINISHES[work.finish] });

  const moved = { position: [0, 0, 0], ...(work.turns && { rotation: [0, 0, 0] }) };
  return (step) => {
    for (let i = 0; set.moves && i < meshes.length; i++) {
      moved.position[0] = set.meshes[i].position[0];
      moved.position[1] = sets.heightAt(set.meshes[i], step);
      moved.position[2] = set.meshes[i].position[2];
      if (work.turns) moved.rotation[1] = sets.turnAt(i, step);
      meshes[i].set(moved);
    }
    scene.camera.set({ position: sets.eyeAt(set, step), target: set.target, fov: sets.FOV });
  };
}

export async function modelSteps(scene, { model, copies }) {
  scene.camera.set({ position: sets.MODELS_EYE, target: [0, 0, 0], fov: sets.FOV });
  const added = [];
  for (let i = 0; i < copies; i++) added.push(await scene.addModel(model, { position: sets.placeOfModel(i) }));
  return (step) => added.forEach((each, i) => each.seek(0.05 * (step + i)));
}

export async function layerSteps(warp, work, source) {
  const settings = { source, mesh: work.mesh };
  const layers = await Promise.all(Array.from({ length: work.layers ?? 1 }, () => warp.addLayer(settings)));
  return (step) =>
    layers.forEach((layer, cell) => {
      layer.set({ corners: cornersIn(work, step, cell) });
      if (layer.video) layer.refresh();
    });
}

/** A step that also draws. */
export const drawn = (drawing, canvasOf, change) => (step) => {
  change(step);
  drawing.render();
  return canvasOf();
};

export function pickSteps(scene, work) {
  setSteps(scene, work)(0);
  return (step) => sets.picksIn(work, step).map((point) => scene.pick(...point));
}

export function stillSteps(scene, work) {
  const change = setSteps(scene, work);
  const [width, height] = work.still;
  return (step) => {
    change(step);
    return scene.exportPixels({ width, height });
  };
}
