// Draws a still of each demo on its card.
import { createScene, createWarp, loadCameraMath } from 'mirrorwarp';
import { OutsideView } from './camera/outside-view.js';
import { cameraOptionsOf, defaultSettings } from './camera/settings.js';
import { room } from './mirror/sets.js';
import { Stagehand } from './mirror/stagehand.js';
import { sculpture } from './models/sculpture.js';
import { Showroom } from './models/showroom.js';
import { photographRoom } from './photo/room.js';
import { attempt, byId, followSize } from './shared/page.js';
import { CURVED_SCREEN, sunset } from './studio/samples.js';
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
    card('models', async (canvas) => {
      const scene = await createScene(canvas);
      const showroom = new Showroom(scene, true);
      showroom.layFloor('invisible');
      showroom.exhibit(await scene.addModel(sculpture()));
      return scene;
    }),
    card('photo', async (canvas) => {
      const [scene, { photo, rectangles }] = await Promise.all([createScene(canvas), photographRoom(640)]);
      const backdrop = await scene.setBackdrop(photo, rectangles.floor);
      backdrop.stand(await scene.addModel(sculpture()));
      return scene;
    }),
    card('warp', async (canvas) => {
      const warp = await createWarp(canvas, { stage: STAGE, backdrop: hall(), zoom: 1.7, center: [0.5, 0.38] });
      await warp.addLayer({ source: door(), corners: DOORWAY });
      return warp;
    }),
    card('studio', async (canvas) => {
      const warp = await createWarp(canvas, { stage: [1600, 1200], background: 'black' });
      await warp.addLayer({ source: sunset(), ...CURVED_SCREEN });
      return warp;
    }),
    card('camera', async (canvas) => {
      const [math, scene] = await Promise.all([loadCameraMath(), createScene(canvas)]);
      new OutsideView(scene, math).show(math.createCamera(cameraOptionsOf(math, defaultSettings())), 0);
      return scene;
    }),
  ]),
);
