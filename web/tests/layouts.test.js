import { inPage } from './support/browser.js';

inPage('a layout loads back to the same settings and pixels, from an object, text or a file', async (kit) => {
  const r = kit.random(44);
  const backdrop = await kit.blobOf(
    kit.paintedCanvas(90, 60, (x, y) => [2 * x, 99, 4 * y, 255]),
    'image/jpeg',
  );
  const warp = await kit.createWarp(kit.canvasOf(9, 9), { backdrop, background: '#1238' });
  const sources = [
    kit.pixelsOf(30, 30, () => [r(0, 255), r(0, 255), r(0, 255), r(0, 255)]),
    kit.paintedCanvas(20, 30, (x, y) => [12 * x, 8 * y, 200, 255]),
    '/web/demos/icon.svg',
  ];
  for (const [i, source] of sources.entries()) {
    await warp.addLayer({
      source,
      name: `Tür "${i}"`,
      corners: kit.rectangleQuad(10, 10, 80, 50).map(([x, y]) => [x + r(-9, 9), y + r(-9, 9)]),
      order: -i,
      mode: i % 2 ? 'bilinear' : 'perspective',
      blend: ['normal', 'multiply', 'screen'][i],
      fit: ['fill', 'cover', 'contain'][i],
      sourceCorners: i ? null : kit.points(2, 3, 28, 1, 25, 29, 4, 26),
      mesh: i ? null : { columns: 2, rows: 2, points: kit.points(0, 0, 1, 0.1, 0.9, 1, 0, 1) },
      mask: kit.points(0, 0, r(20, 50), 9, 9, r(20, 50)),
      ...{ opacity: r(0.7, 1), brightness: r(0.5, 2), tint: '#fdb', feather: r(0, 9), softEdges: [r(), 0, 0, r()] },
    });
  }
  const [layout, pixels] = await Promise.all([warp.saveLayout(), warp.exportPixels()]);
  kit.equal(layout.layers[0].source, '/web/demos/icon.svg');
  const text = JSON.stringify(layout, null, 2);
  const other = await kit.createWarp(kit.canvasOf(50, 50), { backdrop: kit.ramps(7, 7) });
  for (const given of [layout, text, new Blob(['\uFEFF', text.replaceAll('\n', '\r\n')])]) {
    await other.loadLayout(given);
    kit.equal(kit.worstGap(await other.exportPixels(), pixels), 0);
    kit.equal(await other.saveLayout(), layout);
  }
});

inPage('a caller can keep the pictures, and a stream comes back as a blank of its size', async (kit) => {
  const picture = kit.ramps(8, 8);
  const { warp, shoot } = await kit.openWarp([8, 8], { source: picture });
  const camera = kit.filmCamera();
  const filming = setInterval(camera.show, 30, 'red');
  await warp.addLayer({ source: camera.stream }).finally(() => clearInterval(filming));
  const layout = await warp.saveLayout({ nameSource: (source) => (source === picture ? 'mine' : undefined) });
  kit.equal(
    layout.layers.map(({ source }) => source),
    ['mine', null],
  );
  await warp.loadLayout(layout, { findSource: async (name) => ({ mine: picture })[name] });
  kit.equal([warp.layers[1].size, kit.worstGap(shoot(), picture)], [[64, 48], 0]);
});

// Never change the file or these values: users have saved layouts like it.
inPage('a version 1 file opens as it always did', async (kit) => {
  const text = await (await fetch('/web/tests/layouts/version-1.json')).text();
  const warp = await kit.createWarp(kit.canvasOf(9, 9));
  await warp.loadLayout(text);
  kit.equal(await warp.saveLayout(), JSON.parse(text));
  const picture = await kit.exported(warp, { width: 120 });
  for (const [what, point, color] of [
    ['the background', [2, 40], [0, 0, 255, 255]],
    ['the backdrop', [24, 3], [128, 128, 128, 255]],
    ["the first layer's crop, dimmed and tinted", [55, 35], [kit.encode(0.5), kit.encode(0.25), 0, 255]],
    ['its mask', [35, 15], [128, 128, 128, 255]],
    ['the second layer, multiplied by half', [85, 65], [64, 64, 128, 255]],
    ['the bend of its mesh', [80, 52], [128, 128, 128, 255]],
  ]) {
    kit.near(picture.at(...point), color, 1, `${what}:`);
  }
});

inPage("a damaged or newer layout is refused with the field's name, and the present one stays", async (kit) => {
  const calls = kit.spyOnWebgl();
  const text = await (await fetch('/web/tests/layouts/version-1.json')).text();
  const { warp, layer, shoot } = await kit.openWarp([9, 9], { source: kit.ramps(9, 9) });
  const [before, pixels, textures] = [await warp.saveLayout(), shoot(), calls(/^createT/) - calls(/^deleteT/)];
  for (const [damage, words, code] of [
    [(l) => (l.version = 2), 'version 2 is from a newer', 'unsupported_format'],
    [(l) => delete l.format, 'format', 'unsupported_format'],
    [(l) => (l.version = '1'), 'version'],
    [(l) => (l.stage = [0, 5]), 'stage'],
    [(l) => (l.background = 'nope'), 'background'],
    [(l) => (l.layers = {}), 'layers'],
    [(l) => (l.backdorp = null), 'backdorp'],
    [(l) => (l.backdrop.source = 5), 'backdrop.source'],
    [(l) => (l.layers[1] = null), 'layers[1]'],
    [(l) => delete l.layers[1].corners, 'layers[1].corners'],
    [(l) => (l.layers[1].corners[2][0] = null), 'layers[1].corners[2]'],
    [(l) => (l.layers[1].opacity = 7), 'layers[1].opacity'],
    [(l) => (l.layers[1].opacty = 1), 'layers[1].opacty'],
    [(l) => l.layers[1].mesh.points.pop(), 'layers[1].mesh.points'],
    [(l) => (l.layers[0].mask = Array(201).fill([0, 0])), 'points in layers[0].mask', 'limit_exceeded'],
    [(l) => (l.layers[1].source = l.layers[1].source.slice(0, -20)), 'layers[1].source is a truncated', 'damaged_file'],
    [(l) => (l.layers[1].source = '/gone.png'), 'layers[1].source: /gone.png', 'load_failed'],
  ]) {
    const layout = JSON.parse(text);
    damage(layout);
    await kit.refuses(() => warp.loadLayout(layout), words, code);
  }
  await kit.refuses(() => warp.loadLayout(text.slice(0, 200)), 'not JSON', 'damaged_file');
  kit.equal([await warp.saveLayout(), warp.layers[0] === layer, kit.worstGap(shoot(), pixels)], [before, true, 0]);
  kit.equal(calls(/^createT/) - calls(/^deleteT/), textures);
});
