import { inPage, pageTest } from './support/browser.js';
import { near } from './page/checks.js';

inPage('each blend gives what CSS prescribes, over opaque and translucent pictures', async (kit) => {
  const below = (x, y) => [16 * x, 200, 255 - 12 * y, y < 8 ? 255 : 150];
  const above = (x, y) => [220, 15 * y, 40 + 9 * x, x < 8 ? 255 : 180];
  const [source, backdrop] = [above, below].map((colorAt) => kit.paintedCanvas(16, 16, colorAt));
  const { layer, shoot } = await kit.openWarp([16, 16], { source }, { backdrop });
  // On premultiplied channels. A 2D canvas is no yardstick: Firefox's is itself two levels off.
  const formulas = {
    normal: (top, under, topAlpha) => top + under * (1 - topAlpha),
    multiply: (top, under, topAlpha, underAlpha) => top * under + top * (1 - underAlpha) + under * (1 - topAlpha),
    screen: (top, under) => top + under - top * under,
    add: (top, under) => Math.min(top + under, 1),
  };
  const premultiplied = ([red, green, blue, alpha], opacity) =>
    [red, green, blue, 255].map((value) => (value * alpha * opacity) / 255 ** 2);
  for (const [blend, formula] of Object.entries(formulas)) {
    for (const opacity of [1, 0.6]) {
      const expected = kit.pixelsOf(16, 16, (x, y) => {
        const [top, under] = [premultiplied(above(x, y), opacity), premultiplied(below(x, y), 1)];
        const mixed = top.map((value, i) => formula(value, under[i], top[3], under[3]));
        return mixed.map((value, i) => (255 * value) / (i < 3 ? mixed[3] : 1));
      });
      layer.set({ blend, opacity });
      kit.atMost(kit.worstGap(shoot(), expected), 3, `the gap of ${blend} at ${opacity}`);
    }
  }
});

inPage('a higher order lies on top, and of equals the later', async (kit) => {
  const { warp, layer, shoot } = await kit.openWarp([2, 2], { source: kit.solid(255, 0, 0, 255) });
  const later = await warp.addLayer({ source: kit.solid(0, 255, 0, 255) });
  kit.equal(shoot().at(0, 0), [0, 255, 0, 255]);
  layer.set({ order: 1 });
  kit.equal([shoot().at(0, 0), warp.layers.indexOf(later)], [[255, 0, 0, 255], 0]);
});

inPage('brightness and tint multiply linear light', async (kit) => {
  const source = kit.solid(255, 255, 188, 255);
  const { layer, shoot } = await kit.openWarp([2, 2], { source, brightness: 0.5, tint: [1, 0.5, 1] });
  kit.near(shoot().at(0, 0), [kit.encode(0.5), kit.encode(0.25), kit.encode(0.25), 255], 1);
  layer.set({ brightness: 1, tint: '#4080ff' });
  kit.near(shoot().at(0, 0), [0x40, 0x80, 188, 255], 1);
});

inPage('cover, contain, a source quad and a mesh draw what toSource says', async (kit) => {
  const corners = kit.points(20, 10, 180, 30, 190, 180, 8, 150);
  const sourceCorners = kit.points(30, 20, 220, 8, 200, 120, 12, 100);
  const mesh = { columns: 3, rows: 2, points: kit.points(0, 0, 0.45, 0.1, 1, 0, 0, 1, 0.55, 0.9, 1, 1) };
  const { layer, shoot } = await kit.openWarp([200, 200], { source: kit.ramps(256, 128), corners });
  const r = kit.random(43);
  for (let choices = 0; choices < 24; choices++) {
    layer.set({
      mode: choices & 1 ? 'bilinear' : 'perspective',
      sourceCorners: choices & 2 ? sourceCorners : null,
      mesh: choices & 4 ? mesh : null,
      fit: ['fill', 'cover', 'contain'][choices >> 3],
    });
    const picture = shoot();
    for (let i = 0; i < 20; i++) {
      const pixel = layer.toStage([r(95, 140), r(30, 90)]).map((value) => Math.floor(value) + 0.5);
      const [u, v] = layer.toSource(pixel);
      kit.near(picture.at(...pixel), [u - 0.5, v - 0.5, 0, 255], 1.2, `choices ${choices} at ${pixel}:`);
    }
    const filled = picture.count(([, , , alpha]) => alpha > 127) / 24_820;
    kit.ok(choices >= 16 ? filled < 0.75 : filled > 0.85 && filled < 1.01, `choices ${choices} fill ${filled}`);
  }
});

inPage('a flat mesh changes nothing, and a source quad past the picture shows nothing there', async (kit) => {
  const corners = kit.points(30, 10, 90, 14, 118, 110, 3, 100);
  const { layer, shoot } = await kit.openWarp(
    [120, 120],
    { source: kit.ramps(64, 64), corners },
    { background: 'black' },
  );
  const plain = shoot();
  layer.set({ mesh: { columns: 4, rows: 5 } });
  kit.atMost(kit.countUnlike(shoot(), plain, 4), 4, 'the pixels that changed');

  layer.set({
    mesh: null,
    corners: kit.rectangleQuad(0, 0, 120, 120),
    sourceCorners: kit.rectangleQuad(4, 4, 124, 124),
  });
  kit.near([shoot().at(59, 9), shoot().at(60, 9)], [63, 13, 0, 255, 0, 0, 0, 255], 0);
});

inPage('a mask hides what is inside it, with an edge as wide as its feather at any size', async (kit) => {
  const mask = kit.points(40, -50, 150, -50, 150, 150, 70, 150, 70, 60, 40, 60);
  const { warp, layer, shoot } = await kit.openWarp([100, 100], { source: kit.solid(255, 255, 255, 255), mask });
  const wrong = shoot().count(([, , , alpha], x, y) => alpha !== (kit.insidePolygon(mask, x + 0.5, y + 0.5) ? 0 : 255));
  kit.equal(wrong, 0);
  layer.set({ feather: 20 });
  for (const scale of [1, 3]) {
    const picture = await kit.exported(warp, { width: 100 * scale });
    const alphas = [29, 35, 40, 45, 51].map((x) => (picture.at(x * scale - 1, 9)[3] + picture.at(x * scale, 9)[3]) / 2);
    kit.near(alphas, [255, 215, 127.5, 40, 0], 1.5);
  }
});

inPage('flips and turns keep the exact bytes', async (kit) => {
  const colorAt = (x, y) => [3 + 29 * (3 * y + x), 250 - 100 * x, 1 + 7 * y, 255];
  const { layer, shoot } = await kit.openWarp([3, 3], { source: kit.pixelsOf(3, 3, colorAt) });
  const { corners } = layer;
  for (const [change, shown] of [
    [() => layer.flip('horizontal'), (x, y) => colorAt(2 - x, y)],
    [() => layer.flip('vertical'), (x, y) => colorAt(x, 2 - y)],
    [() => layer.turn(), (x, y) => colorAt(y, 2 - x)],
    [() => layer.turn(-1), (x, y) => colorAt(2 - y, x)],
  ]) {
    layer.set({ corners });
    change();
    kit.near(shoot().data, kit.pixelsOf(3, 3, shown).data, 0, `${change}:`);
  }
});

inPage('a setting out of its range is named, and changes none of the others', async (kit) => {
  const { layer } = await kit.openWarp([3, 3], { source: kit.solid(1, 2, 3, 4) });
  const before = layer.get();
  const bad = { opacity: 2, blend: 'dodge', fit: 0, aspect: -1, brightness: NaN, tint: 'nope', feather: -1, gamma: 0 };
  Object.assign(bad, { softEdges: [0, 2, 0, 0], mask: [[1]], mesh: { columns: 99, rows: 2 }, order: 0.5, name: 7 });
  for (const [name, value] of Object.entries({ ...bad, sourceCorners: kit.rectangleQuad(0, 0, 0, 5) }))
    await kit.refuses(() => layer.set({ mode: 'bilinear', [name]: value }), name);
  await kit.refuses(() => layer.set({ mask: Array(201).fill([0, 0]) }), 'mask', 'limit_exceeded');
  kit.equal(layer.get(), before);
});

pageTest('matrix3d pins an element to the corners, and the homography maps as toStage does', {}, async (page) => {
  const seen = await page.evaluate(async () => {
    const corners = kit.points(50, 10, 150, 30, 190, 90, 10, 80);
    const { canvas, layer } = await kit.openWarp(
      [800, 600],
      { source: kit.ramps(40, 30), corners },
      { stage: [200, 100] },
    );
    const h = layer.homography;
    const [x, y, w] = [0, 1, 2].map((row) => 7 * h[row] + 21 * h[3 + row] + h[6 + row]);
    kit.near([x / w, y / w], layer.toStage([7, 21]), 1e-9);

    document.body.appendChild(canvas).style.width = '400px';
    const pinned = document.body.appendChild(document.createElement('div'));
    pinned.style.cssText = `position: absolute; inset: 0; transform-origin: 0 0; transform: ${layer.matrix3d([300, 70])}`;
    layer.set({ mode: 'bilinear' });
    kit.equal(layer.homography, null);
    return kit.rectangleQuad(0, 0, 300, 70).map(([left, top]) => {
      const dot = pinned.appendChild(document.createElement('div'));
      dot.style.cssText = `position: absolute; left: ${left}px; top: ${top}px`;
      return [dot.getBoundingClientRect().x, dot.getBoundingClientRect().y];
    });
  });
  near(seen, [100, 70, 300, 110, 380, 230, 20, 210], 0.01);
});
