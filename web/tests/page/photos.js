// A room whose photo the product draws, and a measure of outlines.
import { cube, open, sceneOf, unlit } from './scenes.js';
import { canvasOf, pixelsOf, shoot } from './pictures.js';
import { createScene } from '../../../dist/mirrorwarp.js';

export const isBox = ([red, green, blue]) => red > 127 && green < 127 && blue > 127;
const BOX = [1, 0, 1];

/**
 * A room with a rug of 2 by 1.4 on one plane, with and without a box of side 0.6 on it. `options` stand such a box in
 * the same place, by corners that are read off to a tenth of a pixel.
 */
export async function roomOn(plane, shift = [0, 0]) {
  const inWorld = (right, down, height) => (plane === 'floor' ? [right, height, down] : [right, -down, height]);
  const sized = (...sides) => inWorld(...sides).map(Math.abs);
  const room = await open(
    sceneOf({
      size: [480, 360],
      options: { antialias: true },
      camera: { position: plane === 'floor' ? [2.2, 1.9, 3] : [2, 1.4, 3.2], target: [0.1, 0.1, 0], fov: 45, shift },
      boxes: [
        unlit([0.1, 0.3, 0.1], { position: inWorld(0, 0, -0.51), scale: sized(7, 7, 1) }),
        unlit([0.05, 0.4, 0.6], { position: inWorld(0, 0, -0.005), scale: sized(2, 1.4, 0.01) }),
        unlit([0.6, 0.6, 0.1], { position: inWorld(0, -2, 1), scale: sized(7, 0.1, 2) }),
        unlit(BOX, { position: inWorld(0.3, -0.2, 0.3), rotation: inWorld(0, 0, 25), scale: 0.6 }),
      ],
    }),
  );
  const truth = room.shoot();
  room.boxes.at(-1).remove();
  const { data, width, height } = room.shoot();
  const corners = [
    [-1, -0.7],
    [1, -0.7],
    [1, 0.7],
    [-1, 0.7],
  ].map((corner) =>
    room.scene.camera
      .project(inWorld(...corner, 0))
      .slice(0, 2)
      .map((value) => Math.round(10 * value) / 10),
  );
  room.scene.dispose();
  const principalPoint = [width * (0.5 + shift[0]), height * (0.5 - shift[1])];
  const options = { corners, plane, principalPoint, width: 2, position: [0.3, -0.2], turn: 25, scale: 0.6 };
  return { truth, photo: new ImageData(data, width, height), options };
}

/** A scene on a canvas of this size, with a box that stands in a photo. */
export async function boxInPhoto(size, photo, options, sceneOptions) {
  const canvas = canvasOf(...size);
  const scene = await createScene(canvas, sceneOptions);
  const backdrop = await scene.setBackdrop(photo, options);
  const box = scene.addMesh({ geometry: scene.createGeometry(cube()), ...unlit(BOX) });
  backdrop.stand(box);
  return { canvas, scene, backdrop, box, shoot: () => shoot(scene, canvas) };
}

/** How many pixels only one picture has in its box, and how far the worst lies from the true outline. */
export function outlineError(truth, picture, [left, top] = [0, 0]) {
  let worst = 0;
  const count = truth.count((color, x, y) => {
    const inside = isBox(picture.at(left + x, top + y));
    if (inside === isBox(color)) return false;
    let nearest = Infinity;
    for (let i = 0; i < 49; i++) {
      const [across, down] = [(i % 7) - 3, Math.floor(i / 7) - 3];
      if (isBox(truth.at(x + across, y + down)) === inside) nearest = Math.min(nearest, Math.hypot(across, down));
    }
    worst = Math.max(worst, nearest);
    return true;
  });
  return { worst, count };
}

/** It has every byte in each channel, and no two neighbours alike. */
export function speckled(width, height) {
  const { data } = pixelsOf(width, height, (x, y) => [(x + 7 * y) % 256, (5 * x + y) % 256, (x * y) % 256, 255]);
  return new ImageData(data, width, height);
}
