import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { decodeImage, drawOnQuad, rectify } from 'mirrorwarp';
import { root } from '../tasks/shell.js';
import { atLeast, equal, near, refuses } from './page/checks.js';
import { onePixelCheck, pixelsOf, readable } from './page/pictures.js';
import { points, ramps, rectangleQuad, worstGap } from './page/warps.js';
import { inPage, pageTest } from './support/browser.js';

test('a part of a picture comes out byte for byte, over several strips, and goes back the same', async () => {
  const part = await rectify(ramps(), rectangleQuad(30, 20, 230, 190));
  equal(
    [
      worstGap(
        part,
        pixelsOf(200, 170, (x, y) => [x + 30, y + 20, 0, 255]),
      ),
      part.estimated,
    ],
    [0, false],
  );
  const backdrop = pixelsOf(256, 256, (x, y) =>
    x >= 30 && x < 230 && y >= 20 && y < 190 ? [9, 9, 9, 9] : [x, y, 0, 255],
  );
  equal(worstGap(await drawOnQuad(part, rectangleQuad(30, 20, 230, 190), { backdrop }), ramps()), 0);
  equal(readable(backdrop).at(99, 99), [9, 9, 9, 9]);
});

test('a one-pixel check is an even 188, rectified or drawn in either mode', async () => {
  const check = pixelsOf(1024, 1024, onePixelCheck);
  const quad = points(12, 8, 108, 14, 112, 110, 6, 104);
  for (const result of await Promise.all([
    rectify(check, rectangleQuad(0, 0, 1024, 1024), { width: 100 }),
    rectify(check, points(90, 30, 1000, 80, 950, 1010, 20, 900), { width: 100, height: 100 }),
    ...['perspective', 'bilinear'].map((mode) => drawOnQuad(check, quad, { width: 120, height: 120, mode })),
  ])) {
    const picture = readable(result);
    atLeast(
      picture.count(([, , , alpha]) => alpha === 255),
      9000,
      'the opaque pixels',
    );
    equal(
      picture.count(([grey, , , alpha]) => alpha === 255 && Math.abs(grey - 188) > 2),
      0,
    );
  }
});

test('corners map exactly when the horizon is the line y = 0', async () => {
  const corners = points(300, 400, 900, 400, 1200, 800, 0, 800);
  const nearest = (x, y) => corners.findIndex(([cx, cy]) => Math.hypot(x + 0.5 - cx, y + 0.5 - cy) < 3);
  const photo = pixelsOf(1200, 800, (x, y) => [50 * (nearest(x, y) + 1), 0, 0, 255]);
  const page = readable(await rectify(photo, corners, { width: 1200, height: 1200 }));
  equal(
    rectangleQuad(0, 0, 1199, 1199).map((corner) => page.at(...corner)[0]),
    [50, 100, 150, 200],
  );
});

test('bad arguments are named', async () => {
  const [image, quad] = [ramps(4, 4), rectangleQuad(0, 0, 4, 4)];
  await refuses(() => rectify({ ...image, width: 5 }, quad), 'image.data');
  await refuses(() => rectify(image, points(0, 0, 4, 0, 0, 4, 4, 4)), 'convex');
  await refuses(() => rectify(image, quad, { paper: 'b5' }), 'paper');
  await refuses(() => rectify(image, quad, { width: 1e6 }), 'the result', 'limit_exceeded');
  await refuses(() => drawOnQuad(image, quad, {}), 'width');
  await refuses(() => drawOnQuad(image, quad, { backdrop: image, width: 9 }), "the backdrop's");
  await refuses(() => drawOnQuad(image, quad, { backdrop: image, mode: 'affine' }), 'mode');
});

inPage('the CPU agrees with the GPU in both directions, on any quad', async (kit) => {
  const source = kit.pixelsOf(200, 200, (x, y) => [
    x,
    128 + 100 * Math.sin(y / 25),
    128 + 100 * Math.cos(x / 30),
    255 - y / 2,
  ]);
  const backdrop = kit.pixelsOf(150, 150, (x, y) => [x, 40, y, 255]);
  const { warp, layer } = await kit.openWarp([150, 150], { source }, { backdrop });
  const convex = kit.points(20, 6, 130, 24, 144, 140, 4, 120);
  for (const corners of [
    convex,
    kit.points(5, 5, 145, 9, 70, 60, 9, 140),
    kit.points(5, 5, 145, 9, 9, 140, 140, 145),
  ]) {
    for (const mode of ['perspective', 'bilinear']) {
      layer.set({ corners, mode });
      const drawn = kit.readable(await kit.drawOnQuad(source, corners, { backdrop, mode }));
      // Along a fold the footprint is endless, and each averages it in its own way.
      kit.atMost(
        kit.countUnlike(drawn, await kit.exported(warp), 3),
        corners === convex ? 0 : 150,
        `${mode} on ${corners}`,
      );
    }
  }
  await warp.setBackdrop(null);
  layer.set({ mode: 'perspective', corners: kit.rectangleQuad(0, 0, 150, 150), sourceCorners: convex });
  kit.atMost(
    kit.worstGap(await kit.rectify(source, convex, { width: 150, height: 150 }), await warp.exportPixels()),
    3,
    'the gap',
  );
});

inPage('rectify runs in a worker', async (kit) => {
  const code = `import { rectify } from '${location.origin}/dist/mirrorwarp.js';
    onmessage = async ({ data }) => postMessage(await rectify(...data));`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), { type: 'module' });
  worker.postMessage([kit.ramps(9, 9), kit.rectangleQuad(0, 0, 5, 4)]);
  const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  kit.equal(kit.worstGap(data, kit.ramps(5, 4)), 0);
});

pageTest("the Node example straightens a phone's JPEG by its Exif lens, and keeps its profile", {}, async (page) => {
  // A tenth of a photo through a lens of 3000 pixels, or 26 mm. These corners alone do not tell that.
  const corners = [143.24, 93.24, 256.76, 93.24, 291.31, 241.31, 108.69, 241.31];
  const jpeg = await page.evaluate(async (corners) => {
    const pen = kit.canvasOf(400, 300).getContext('2d');
    Object.assign(pen, { fillStyle: 'rgb(0 204 0)' }).fill(new Path2D(`M${corners}z`));
    const tagged = kit.withProfile(await kit.jpegOf(pen.canvas), kit.linearProfile());
    return [...kit.withExif(tagged, { focalLength: 26 })];
  }, corners);

  const folder = mkdtempSync(join(tmpdir(), 'mirrorwarp-'));
  try {
    const [input, output] = ['photo.jpg', 'page.png'].map((name) => join(folder, name));
    writeFileSync(input, Uint8Array.from(jpeg));
    execFileSync(process.execPath, [join(root, 'web/examples/straighten.js'), input, output, ...corners.map(String)]);
    const [photo, result] = await Promise.all(
      [input, output].map((path) => decodeImage(new Uint8Array(readFileSync(path)))),
    );
    near(result.height / result.width, 1.414, 0.006);
    equal([...result.iccProfile], [...photo.iccProfile]);
    near([readable(result).at(5, 5), readable(result).at(177, 252)], [0, 204, 0, 255, 0, 204, 0, 255], 6);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
