import { inPage } from './support/browser.js';

inPage('each pixel shows the point of the picture that belongs there, on any quad', async (kit) => {
  const source = kit.ramps();
  const { layer, shoot } = await kit.openWarp([200, 200], { source });
  const r = kit.random(41);
  const shapes = new Set();
  for (let trial = 0; trial < 40; trial++) {
    const corners = Array.from({ length: 4 }, () => [r(-20, 220), r(-20, 220)]);
    layer.set({ corners, mode: trial % 2 ? 'bilinear' : 'perspective' });
    shapes.add(layer.shape);
    const picture = shoot();
    for (let i = 0; i < 150; i++) {
      const pixel = [Math.floor(r(0, 200)) + 0.5, Math.floor(r(0, 200)) + 0.5];
      const around = [
        [-2, -2],
        [2, -2],
        [2, 2],
        [-2, 2],
        [0, 0],
      ].map(([dx, dy]) => [pixel[0] + dx, pixel[1] + dy]);
      if (!around.every((point) => kit.insidePolygon(corners, ...point))) continue;
      const [u, v] = layer.toSource(pixel);
      // Where a pixel averages much of the picture, its colour is no longer that of its centre.
      if (around.some((point) => kit.differ(layer.toSource(point), [u, v], 8)) || Math.min(u, v) < 16) continue;
      kit.near(picture.at(...pixel), [u - 0.5, v - 0.5, 0, 255], 1.6, `${layer.shape} ${corners} at ${pixel}:`);
      kit.near(layer.toStage([u, v]), pixel, 1e-8);
    }
  }
  kit.equal([...shapes].sort(), ['concave', 'convex', 'crossed']);
});

inPage('a grid on a trapezoid has no kink', async (kit) => {
  const source = kit.pixelsOf(400, 400, (x, y) => (x + y < 399 ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  const { layer, shoot } = await kit.openWarp([400, 400], {
    source,
    corners: kit.points(100, 0, 300, 0, 400, 400, 0, 400),
  });
  kit.near(layer.toStage([200, 200]), [200, 400 / 3], 1e-9);
  const picture = shoot();
  for (let y = 20.5; y < 390; y += 10) {
    kit.equal(
      [-2, 2].map((side) => picture.at(300 - 0.75 * y + side, y)[0] > 128),
      [false, true],
      `the diagonal at ${y}:`,
    );
  }
  layer.set({ mode: 'bilinear' });
  kit.near(layer.toStage([200, 200]), [200, 200], 1e-9);
});

inPage('identity, flip and quarter turn keep the exact bytes', async (kit) => {
  const colorAt = (x, y) => [3 + 29 * (3 * y + x), 250 - 100 * x, 1 + 7 * y, 255];
  const { layer, shoot } = await kit.openWarp([3, 3], { source: kit.pixelsOf(3, 3, colorAt) });
  const [a, b, c, d] = kit.rectangleQuad(0, 0, 3, 3);
  for (const mode of ['perspective', 'bilinear']) {
    for (const [corners, shown] of [
      [[a, b, c, d], colorAt],
      [[b, a, d, c], (x, y) => colorAt(2 - x, y)],
      [[b, c, d, a], (x, y) => colorAt(y, 2 - x)],
    ]) {
      layer.set({ corners, mode });
      kit.near(shoot().data, kit.pixelsOf(3, 3, shown).data, 0);
    }
  }
  const ramp = kit.pixelsOf(256, 256, (x, y) => [x, y, (x * y) % 256, 255]);
  kit.equal(kit.countUnlike((await kit.openWarp([256, 256], { source: ramp })).shoot(), kit.readable(ramp)), 0);
});

inPage('the outline is filled, both lobes too, and nothing outside it', async (kit) => {
  const { warp, canvas, layer } = await kit.openWarp(
    [100, 100],
    { source: kit.solid(255, 255, 255, 255) },
    { stage: [400, 400] },
  );
  const dented = (t) => kit.points(0, 0, 400, 0, t, t, 0, 400);
  for (const [corners, shape] of [
    [dented(201), 'convex'],
    [dented(200), 'concave'],
    [dented(100), 'concave'],
    [kit.points(0, 0, 400, 0, 0, 400, 400, 400), 'crossed'],
    [kit.points(200, 10, 200, 10, 390, 380, 30, 300), 'concave'],
    [kit.points(10, 10, 390, 50, 390, 51.5, 10, 12), 'convex'],
    [kit.points(-4e6, -1e6, 4e6, 1.0002e6, 4e6, 9e6, -4e6, 9e6), 'convex'],
    [kit.points(0, 0, 100, 100, 400, 400, 50, 50), 'degenerate'],
  ]) {
    layer.set({ corners });
    kit.equal(layer.shape, shape);
    warp.render();
    const wrong = kit.readPremultiplied(canvas).count(([red, , , alpha], x, y) => {
      const inside = (i, n) =>
        kit.insidePolygon(corners, 4 * (x + ((i % n) + 0.51) / n), 4 * (y + (Math.floor(i / n) + 0.47) / n));
      const n = alpha % 255 ? 24 : 2;
      const covered = Array.from({ length: n * n }, (_, i) => inside(i, n)).filter(Boolean).length / (n * n);
      return Math.abs(alpha / 255 - covered) > 0.04 || red !== alpha;
    });
    kit.equal(wrong, 0, `wrong pixels of ${corners}:`);
  }
});

inPage('a soft edge on one side leaves the other three as smooth as they were', async (kit) => {
  const corners = kit.points(10, 4, 80, 16, 88, 90, 2, 70);
  const { layer, shoot } = await kit.openWarp([90, 90], { source: kit.solid(255, 255, 255, 255), corners });
  const hard = shoot();
  layer.set({ softEdges: [0.1, 0, 0, 0] });
  kit.equal(
    shoot().count((color, x, y) => y > 30 && color[3] !== hard.at(x, y)[3]),
    0,
  );
});

inPage('a one-pixel check shrinks to an even 188, also at odd sizes', async (kit) => {
  for (const side of [1024, 1001]) {
    const { layer, shoot } = await kit.openWarp([120, 120], {
      source: kit.pixelsOf(side, side, kit.onePixelCheck),
      corners: kit.points(12, 8, 108, 14, 112, 110, 6, 104),
    });
    for (const mode of ['perspective', 'bilinear']) {
      layer.set({ mode });
      kit.equal(
        shoot().count(([grey, , , alpha]) => alpha === 255 && Math.abs(grey - 188) > 1),
        0,
      );
      kit.near(shoot().at(60, 60), [188, 188, 188, 255], 1);
    }
  }
});

inPage('a picture that is squeezed one way stays sharp the other way, on the rim too', async (kit) => {
  const { layer, shoot } = await kit.openWarp([256, 64], {
    source: kit.pixelsOf(256, 512, (x, y) => [255 * ((x >> 1) & 1), 255 * (y & 1), 0, 255]),
  });
  // A quad this long is drawn wholly as a rim is.
  for (const length of [256, 256 * 400]) {
    const sourceCorners = kit.rectangleQuad(0, 0, length, 512);
    layer.set({ corners: kit.rectangleQuad(0, 0, length, 64), sourceCorners });
    const blurred = shoot().count(([red, green], x) => kit.differ([red >> 7, green / 8], [(x >> 1) & 1, 188 / 8], 0.5));
    kit.equal(blurred, 0, `wrong pixels at a length of ${length}:`);
  }
});

inPage('transparent pixels leave no fringe, and layers blend as CSS does, in the order of the calls', async (kit) => {
  const bars = kit.pixelsOf(8, 8, (x) => (x % 2 ? [255, 200, 0, 255] : [0, 0, 255, 0]));
  const { shoot } = await kit.openWarp([100, 100], { source: bars });
  kit.equal(
    shoot().count((color) => color[3] > 100 && kit.differ(color.slice(0, 3), [255, 200, 0], 3)),
    0,
  );

  const canvas = kit.canvasOf(4, 4);
  const warp = await kit.createWarp(canvas, { background: 'lime' });
  const slow = URL.createObjectURL(await kit.blobOf(kit.paintedCanvas(1, 1, () => [200, 0, 0, 255])));
  await Promise.all([warp.addLayer({ source: slow }), warp.addLayer({ source: kit.solid(0, 0, 200, 128) })]);
  kit.near(kit.shoot(warp, canvas).at(1, 1), [100, 0, 100, 255], 1);
});

inPage('a URL, a file, an image, a canvas, a bitmap and decoded bytes give the same picture', async (kit) => {
  const painted = kit.paintedCanvas(6, 4, (x, y) => [40 * x, 80 * y, 255, x ? 255 : 128]);
  const blob = await kit.blobOf(painted);
  const url = URL.createObjectURL(blob);
  for (const source of [
    painted,
    url,
    new URL(url),
    painted.toDataURL(),
    new File([blob], 'picture.txt'),
    Object.assign(new Image(99, 99), { src: url }),
    await createImageBitmap(blob, { premultiplyAlpha: 'premultiply' }),
    painted.getContext('2d').getImageData(0, 0, 6, 4),
    await kit.decodeImage(new Uint8Array(await blob.arrayBuffer())),
  ]) {
    const { warp, layer, shoot } = await kit.openWarp([6, 4], { source });
    kit.equal(layer.size, [6, 4]);
    kit.near(shoot().data, kit.read(painted).data, 2, `${source}:`);
    warp.dispose();
  }
});

inPage('the stage fits the canvas as a viewBox does, and a canvas is read again on refresh only', async (kit) => {
  const source = kit.paintedCanvas(2, 1, () => [255, 0, 0, 255]);
  const { layer, canvas, shoot } = await kit.openWarp(
    [100, 40],
    { source },
    { stage: [10, 10], background: [0, 0, 1] },
  );
  kit.equal(layer.corners, kit.rectangleQuad(0, 2.5, 10, 7.5));
  const isRed = ([red]) => red === 255;
  kit.equal([shoot().count(isRed), isRed(shoot().at(30, 10)), shoot().at(0, 0)], [800, true, [0, 0, 255, 255]]);
  canvas.height = 80;
  source.getContext('2d').fillRect(0, 0, 2, 1);
  kit.equal(shoot().count(isRed), 3200);
  layer.refresh();
  kit.equal(shoot().count(isRed), 0);
});

inPage('a source one pixel wider than the largest texture shows', async (kit) => {
  const width = kit.largestTexture() + 1;
  const source = kit.paintedCanvas(width, 2, (x) =>
    x < width - 1 ? [0, (255 * x) / width, 0, 255] : [255, 0, 0, 255],
  );
  const { layer, shoot } = await kit.openWarp([256, 4], { source, corners: kit.rectangleQuad(0, 0, 256, 4) });
  kit.near(shoot().at(128, 2), [0, 128, 0, 255], 1);
  layer.set({ corners: kit.rectangleQuad(256 - 8 * width, 0, 256, 4) });
  kit.atLeast(shoot().at(255, 2)[0], 180, 'the last column');
});

inPage('bad arguments and sources are named, and the last good state keeps drawing', async (kit) => {
  const source = kit.solid(9, 99, 199, 255);
  const { warp, layer, shoot } = await kit.openWarp([20, 20], {
    source,
    corners: kit.points(1, 1, 15, 3, 19, 19, 2, 14),
  });
  const before = shoot();
  for (const [call, words, code] of [
    [() => layer.set({ corners: kit.rectangleQuad(0, 0, NaN, 5) }), 'corners must be finite'],
    [() => layer.set({ corners: kit.points(0, 0, 1, 1, 2, 2) }), 'corners must be an array of 4'],
    [() => layer.set({ corners: kit.rectangleQuad(0, 0, 5, '5') }), 'corners[2]'],
    [() => layer.set({ corners: kit.rectangleQuad(0, 0, 5, 5), mode: 'affine' }), 'mode'],
    [() => layer.toStage([NaN, 0]), 'point'],
    [() => warp.set({ stage: [0, 10] }), 'stage'],
    [() => warp.addLayer({ source, corners: kit.rectangleQuad(0, 0, Infinity, 5) }), 'corners'],
    [() => warp.addLayer({ source: 42 }), 'source'],
    [() => warp.addLayer({ source: { ...source, width: 2 } }), 'source.data'],
    [() => warp.addLayer({ source: kit.canvasOf(0, 5) }), 'the width of source'],
    [() => warp.addLayer({ source: new Blob(['no picture']) }), 'source', 'unsupported_format'],
    [
      () => warp.addLayer({ source: '/missing.png' }),
      '/missing.png could not be fetched: the server answered 404',
      'load_failed',
    ],
    [() => kit.decodeImage(Uint8Array.of(1, 2, 3)), 'bytes', 'unsupported_format'],
    [() => kit.decodeImage('file.png'), 'bytes'],
  ]) {
    await kit.refuses(call, words, code);
  }
  kit.equal(kit.countUnlike(shoot(), before), 0);

  layer.remove();
  kit.equal(shoot().at(10, 10), [0, 0, 0, 0]);
  for (const call of [() => layer.corners, () => layer.refresh(), () => layer.set({})])
    await kit.refuses(call, 'layer', 'disposed');
  const late = warp.addLayer({ source });
  warp.dispose();
  await kit.refuses(() => late, 'warp', 'disposed');
});

inPage('a lost context restores itself, and disposal frees every GL object', async (kit) => {
  const calls = kit.spyOnWebgl();
  const source = await kit.blobOf(kit.paintedCanvas(64, 64, (x, y) => [4 * x, 4 * y, 0, 255]));
  const { warp, canvas, shoot } = await kit.openWarp([20, 20], { source });
  const before = shoot();
  await kit.loseAndRestore(canvas, shoot);
  await kit.until(() => kit.countUnlike(shoot(), before) === 0);
  warp.dispose();
  kit.equal(calls(/^create/), calls(/^delete/));
});
