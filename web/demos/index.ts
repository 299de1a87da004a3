// Draws a still of each demo on its card.
import { createScene, createWarp, loadCameraMath } from 'mirrorwarp';
import { OutsideView } from './camera/outside-view.js';
import { cameraOptionsOf, defaultSettings } from './camera/settings.js';
import { room } from './mirror/sets.js';
import { Stagehand } from './mirror/stagehand.js';
import { attempt, byId, followSize } from './shared/page.js';
import { door, DOORWAY, hall, STAGE } from './warp/pictures.js';

async function card(id: string, open: (canvas: HTMLCanvasElement) => Promise<{ render(): void }>): Promise<void> {
  const canvas = byId(id, HTMLCanvasElement);
  const picture = await open(canvas);
  followSize(canvas, () => {
    picture.render();
  });
}

attempt(() =>
  Promise.all([
    card('mirror', async (canvas) => {
      const scene = await createScene(canvas, { ...room.options, controls: false });
      scene.camera.set({ ...room.camera, fov: 36 });
      room.build(new Stagehand(scene))(0);
      return scene;
    }),
    card('warp', async (canvas) => {
      const [width, height] = STAGE;
      const top = -70;
      const warp = await createWarp(canvas, { stage: [width, 0.75 * width] });
      await warp.addLayer({
        source: hall(),
        corners: [
          [0, top],
          [width, top],
          [width, height + top],
          [0, height + top],
        ],
      });
      await warp.addLayer({
        source: door(),
        corners: DOORWAY.map(([x, y]) => [x, y + top]) as unknown as typeof DOORWAY,
      });
      return warp;
    }),
    card('camera', async (canvas) => {
      const [math, scene] = await Promise.all([loadCameraMath(), createScene(canvas)]);
      new OutsideView(scene, math).show(math.createCamera(cameraOptionsOf(math, defaultSettings())), 0);
      return scene;
    }),
  ]),
);
