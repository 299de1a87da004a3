import { test } from 'node:test';
import { loadQuadMath } from 'mirrorwarp';
import { equal, near, refuses } from './page/checks.js';
import { points } from './page/warps.js';

const math = await loadQuadMath();
const TRAPEZOID = points(100, 0, 300, 0, 400, 400, 0, 400);

test('a trapezoid has the same centre near the origin and 6,000,000 away', () => {
  for (const far of [0, 6e6]) {
    const quad = TRAPEZOID.map(([x, y]) => [x + far, y + far]);
    near(math.between([2, 2], quad).map([1, 1]), [far + 200, far + 400 / 3], 1e-6);
    near(math.between([2, 2], quad, 'bilinear').map([1, 1]), [far + 200, far + 200], 1e-6);
    near(
      math
        .between([2, 2], quad)
        .inverse()
        .map([far + 200, far + 400 / 3]),
      [1, 1],
      1e-6,
    );
  }
});

test('any quad maps to any quad, and the matrices say the same', () => {
  const horizonAtZero = points(300, 400, 900, 400, 1200, 800, 0, 800);
  const map = math.between(horizonAtZero, TRAPEZOID);
  near(map.mapPoints(horizonAtZero.flat()), TRAPEZOID, 1e-9);
  const h = map.homography;
  const [x, y, w] = [0, 1, 2].map((row) => 500 * h[row] + 600 * h[3 + row] + h[6 + row]);
  near([x / w, y / w], map.map([500, 600]), 1e-9);
  equal(
    map.matrix3d,
    `matrix3d(${[h[0], h[1], 0, h[2], h[3], h[4], 0, h[5], 0, 0, 1, 0, h[6], h[7], 0, h[8]].join(', ')})`,
  );
});

test('there is no point past the horizon, and no matrix without perspective', async () => {
  equal(math.between(TRAPEZOID, points(0, 0, 1, 0, 1, 1, 0, 1)).map([200, -500]), null);
  equal(math.between([1, 1], TRAPEZOID, 'bilinear').homography, null);
  equal(math.between([1, 1], points(0, 0, 4, 0, 1, 1, 0, 4)).matrix3d, null);
  await refuses(() => math.between([1, NaN], TRAPEZOID), 'from');
  await refuses(() => math.between([1, 1], TRAPEZOID).mapPoints([1, 2, 3]), 'points');
});

test('a long list of points maps as each of them does, and is left as it was', () => {
  const map = math.between([100, 100], TRAPEZOID);
  const list = Float64Array.from({ length: 30_000 }, (_, i) => (i * 0.37) % 100);
  const mapped = map.mapPoints(list);
  for (let i = 0; i < list.length; i += 2) near(mapped.subarray(i, i + 2), map.map([(i * 0.37) % 100, list[i + 1]]), 0);
});

test('a photographed A4 page measures 1.414, with the focal length given or found', () => {
  const photo = { width: 4000, height: 3000 };
  const tilted = points(1432.4, 932.4, 2567.6, 932.4, 2913.1, 2413.1, 1086.9, 2413.1);
  for (const page of [
    math.measurePage(photo, tilted, { focalLength: 3000 }),
    math.measurePage({ ...photo, focalLength: 3000 }, tilted),
  ]) {
    near(page.height / page.width, 1.414, 1e-3);
    equal(page.estimated, false);
  }
  equal(math.measurePage(photo, tilted).estimated, true);
  const turned = math.measurePage(photo, points(1749.8, 851.6, 2856.9, 1079.9, 2440.7, 2641.9, 809.8, 2083.6));
  near([turned.height / turned.width, turned.focalLength / 3000], [1.414, 1], 1e-3);
});
