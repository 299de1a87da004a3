import { test } from 'node:test';
import { cameraFromQuad, loadCameraMath } from 'mirrorwarp';
import { ObjectLoader, Vector3 } from 'three';
import { atLeast, atMost, near, random, refuses } from './page/checks.js';

const math = await loadCameraMath();
const imageSize = [4000, 3000];
const SIGNS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

function photograph(options, { aspect = 1.5, plane = 'floor', width = 1 } = {}) {
  const camera = math.createCamera(options, imageSize);
  const corners = SIGNS.map(([right, down]) => {
    const [x, y] = [(right * width) / 2, (down * width) / aspect / 2];
    return camera.project(plane === 'floor' ? [x, 0, y] : [x, -y, 0]).slice(0, 2);
  });
  return { camera, corners, focalLength: 1500 / Math.tan((options.fov * Math.PI) / 360) };
}

/** From 2 to 4 widths away, turned by 15 to 75 degrees and looking down by 20 to 60. */
function roomView(r) {
  const [turn, tilt, distance] = [r(0.26, 1.31) + (Math.PI / 2) * Math.floor(r(0, 4)), r(0.35, 1.05), r(2, 4)];
  const position = [Math.sin(turn) * Math.cos(tilt), Math.sin(tilt), Math.cos(turn) * Math.cos(tilt)].map(
    (x) => x * distance,
  );
  return { position, target: [r(-0.2, 0.2), 0, r(-0.2, 0.2)], up: [r(-0.1, 0.1), 1, 0], fov: r(35, 70) };
}

test('exact corners give 1,000 cameras back, on floors and walls, cropped and to scale', async () => {
  const r = random(71);
  for (let i = 0; i < 1000; i++) {
    const [plane, aspect, width] = [i % 2 ? 'floor' : 'wall', r(0.7, 2), r(0.8, 1.2)];
    const view = roomView(r);
    const stood = ([x, y, z]) => (plane === 'floor' ? [x, y, z] : [x, -z, y]);
    const shift = [r(-0.2, 0.2), r(-0.2, 0.2)];
    const options = {
      fov: view.fov,
      position: stood(view.position),
      target: stood(view.target),
      up: stood(view.up),
      shift,
    };
    const truth = photograph(options, { plane, aspect, width });
    const principalPoint = [4000 * (0.5 + shift[0]), 3000 * (0.5 - shift[1])];
    const length = i % 3 ? { width } : { height: width / aspect };
    const found = await cameraFromQuad(truth.corners, { imageSize, plane, principalPoint, ...length });
    near([found.focalLength / truth.focalLength, found.aspect], [1, aspect], 1e-6);
    const solved = math.createCamera(found.camera, imageSize);
    near(solved.matrices().view, truth.camera.matrices().view, 1e-6);
    near(solved.project([0.2, 0.3, 0.4]).slice(0, 2), truth.camera.project([0.2, 0.3, 0.4]).slice(0, 2), 1e-4);
  }
});

test('corners that are half a pixel off move a point one width above the plane by a few pixels', async (t) => {
  const r = random(72);
  const misses = [];
  for (let i = 0; i < 1000; i++) {
    const truth = photograph(roomView(r));
    const corners = truth.corners.map(([x, y]) => {
      const angle = r(0, 2 * Math.PI);
      return [x + 0.5 * Math.cos(angle), y + 0.5 * Math.sin(angle)];
    });
    const { camera } = await cameraFromQuad(corners, { imageSize });
    const [[x, y], [trueX, trueY]] = [math.createCamera(camera, imageSize), truth.camera].map((each) =>
      each.project([0, 1, 0]),
    );
    misses.push(Math.hypot(x - trueX, y - trueY));
  }
  misses.sort((a, b) => a - b);
  t.diagnostic(
    `median, 95th percentile and worst: ${[499, 949, 999].map((i) => misses[i].toFixed(1)).join(', ')} pixels`,
  );
  atLeast(misses[499], 0.5, 'the median');
  atMost(misses[499], 5, 'the median');
  atMost(misses[949], 25, 'the 95th percentile');
});

test('the camera as JSON projects the same in three.js, also for a cropped photo', async () => {
  const r = random(73);
  for (let i = 0; i < 50; i++) {
    const shift = i % 2 ? [r(-0.3, 0.3), r(-0.3, 0.3)] : [0, 0];
    const { corners } = photograph({ ...roomView(r), shift });
    const principalPoint = [4000 * (0.5 + shift[0]), 3000 * (0.5 - shift[1])];
    const plane = i % 3 ? 'floor' : 'wall';
    const found = await cameraFromQuad(corners, { imageSize, principalPoint, plane, width: r(1, 3) });
    const theirs = new ObjectLoader().parse(JSON.parse(JSON.stringify(found.three)));
    theirs.updateMatrixWorld();
    const point = [r(-0.5, 0.5), r(-0.5, 0.5), r(-0.5, 0.5)];
    const { x, y, z } = new Vector3(...point).project(theirs);
    near([2000 * (1 + x), 1500 * (1 - y), z], math.createCamera(found.camera, imageSize).project(point), 1e-6);
  }
});

test('one vanishing point needs an aspect or a focal length, and a head-on view a focal length', async () => {
  const tilted = photograph({ position: [0, 2, 3], target: [0, 0, 0], fov: 50 });
  const headOn = photograph({ position: [0.2, 0.1, 3], target: [0.2, 0.1, 0], fov: 50 }, { plane: 'wall' });
  const { focalLength } = tilted;
  for (const nudge of [0, 0.3]) {
    const off = ({ corners }) => corners.with(1, [corners[1][0], corners[1][1] + nudge]);
    await refuses(() => cameraFromQuad(off(tilted), { imageSize }), 'focalLength is needed, or aspect');
    await refuses(() => cameraFromQuad(off(headOn), { imageSize, aspect: 1.5 }), 'head-on');
    for (const given of [{ aspect: 1.5 }, { focalLength }, { imageFocalLength: focalLength }]) {
      near((await cameraFromQuad(off(tilted), { imageSize, ...given })).camera.position, [0, 2, 3], 1e-6 + nudge / 10);
    }
  }
  near(
    (await cameraFromQuad(headOn.corners, { imageSize, plane: 'wall', focalLength })).camera.position,
    [0.2, 0.1, 3],
    1e-6,
  );
});

test('corners that no rectangle gives are refused by their shape', async () => {
  for (const [third, fourth, words] of [
    [[100, 100], [0, 400], 'concave'],
    [[0, 400], [400, 400], 'crossed'],
    [[800, 0], [900, 0], 'collapsed'],
    [[NaN, 0], [0, 9], 'corners'],
  ]) {
    await refuses(() => cameraFromQuad([[0, 0], [400, 0], third, fourth], { imageSize, focalLength: 3000 }), words);
  }
});
