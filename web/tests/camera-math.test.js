// In Node, with no DOM and no GPU.
import { test } from 'node:test';
import { loadCameraMath } from 'mirrorwarp';
import { equal, near, refuses } from './page/checks.js';

const math = await loadCameraMath();

test('an orthographic camera is scale · translate · Rx · Ry · Rz', () => {
  const box = { left: -1, right: 3, bottom: 0, top: 2, near: 1, far: 9 };
  const steps = math.multiply(
    math.boxScale(box),
    math.boxTranslation(box),
    math.rotationX(10),
    math.rotationY(20),
    math.rotationZ(30),
  );
  near(math.multiply(math.orthographic(box), math.viewFromAngles([10, 20, 30])), steps, 1e-15);
  near(math.transformPoints(math.orthographic(box), [-1, 0, -1, 3, 2, -9]), [-1, -1, -1, 1, 1, 1], 0);
  near(math.transformPoints(math.rotationZ(90), [1, 0, 0]), [0, -1, 0], 0);
});

test('a perspective camera adds the divide', () => {
  const volume = { left: -2, right: 2, bottom: -1, top: 1, near: 1, far: 5 };
  near(math.multiply(math.orthographic(volume), math.perspectiveDivide(volume)), math.frustum(volume), 0);
  near(math.perspective({ fov: 90, aspect: 2, near: 1, far: 5 }), math.frustum(volume), 1e-15);
  near(
    math.perspective({ fov: 90, near: 1, far: Infinity }),
    [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -2, 0],
    1e-15,
  );
  near(math.lookAt({ position: [1, 2, 3], target: [1, 2, 0], up: [0, 7, 7] }), math.translation([-1, -2, -3]), 1e-15);
});

test('a camera projects, unprojects and picks', () => {
  const camera = math.createCamera({ position: [0, 0, 2], fov: 90, near: 1, far: 3 }, [400, 200]);
  near(camera.project([1, 1, 0]), [250, 50, 0.5], 1e-12);
  near(camera.unproject([250, 50, 0.5]), [1, 1, 0], 1e-12);
  equal(camera.project([0, 0, 3]), null);
  near(
    Object.values(camera.ray([300, 100])),
    [
      [1, 0, 1],
      [Math.SQRT1_2, 0, -Math.SQRT1_2],
    ],
    1e-12,
  );
  const { divide, scale, rotate, translate, projection, view } = camera.matrices();
  near(math.multiply(divide, scale, rotate, translate), math.multiply(projection, view), 1e-12);
});

test('reflection, the oblique near plane and the inverse', () => {
  near(math.transformPoints(math.reflection([0, 2, 0, -2]), [5, 4, 6]), [5, -2, 6], 0);
  near(math.transformPoints(math.oblique(math.orthographic({}), [0, 1, -1, -2]), [0.3, 0.5, -1.5])[2], -1, 1e-15);
  near(math.invert(math.scaling([2, 4, 8])), math.scaling([0.5, 0.25, 0.125]), 0);
});

test('bad arguments are named, and change nothing', async () => {
  const camera = math.createCamera({ fov: 40 });
  await refuses(() => camera.set({ fov: 30, near: 2000 }), 'near must be less than far');
  equal(camera.get().fov, 40);
  await refuses(() => camera.project([0, NaN, 0]), 'point');
  await refuses(() => math.createCamera({}, [0, 5]), 'size');
  await refuses(() => math.rotationX('90'), 'degrees');
  await refuses(() => math.frustum({ near: -1 }), 'near');
  await refuses(() => math.invert(math.scaling([1, 0, 1])), 'invertible');
  await refuses(() => math.transformPoints(math.rotationX(0), [1, 2]), 'points');
});
