import { once } from 'node:events';
import { createServer } from 'node:http';
import { encodePng } from 'mirrorwarp';
import { inPage, pageTest } from './support/browser.js';

inPage('an SVG has its own size, and stays sharp on a large quad', async (kit) => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><path d="M0 0h7v10H0z" fill="red"/></svg>';
  for (const source of [new Blob([svg], { type: 'image/svg+xml' }), `data:image/svg+xml,${encodeURIComponent(svg)}`]) {
    const { layer, shoot } = await kit.openWarp([2000, 1000], { source });
    kit.near(layer.size, [20, 10], 1e-9);
    const picture = shoot();
    kit.near([picture.at(698, 99), picture.at(701, 99)], [255, 0, 0, 255, 0, 0, 0, 0], 1);
  }
});

inPage('a source is replaced in place; the last call wins, and one that fails changes nothing', async (kit) => {
  const corners = kit.rectangleQuad(2, 2, 8, 8);
  const { layer, shoot } = await kit.openWarp([10, 10], { source: kit.solid(255, 0, 0, 255), corners, opacity: 0.5 });
  const slow = await kit.blobOf(kit.paintedCanvas(9, 9, () => [0, 255, 0, 255]));
  const last = kit.pixelsOf(3, 2, () => [0, 0, 255, 255]);
  await Promise.all([layer.setSource(slow), layer.setSource(last)]);
  await kit.refuses(() => layer.setSource(new Blob(['text'])), 'source', 'unsupported_format');
  kit.equal([layer.corners, layer.size, layer.source === last], [corners, [3, 2], true]);
  kit.near(shoot().at(5, 5), [0, 0, 255, 128], 1);
});

inPage('a backdrop sets the stage, unless one was given, and stays below all layers', async (kit) => {
  const blue = kit.pixelsOf(40, 20, () => [0, 0, 255, 255]);
  const { warp, shoot } = await kit.openWarp([20, 10], { source: kit.solid(255, 0, 0, 255), order: -5 });
  await warp.setBackdrop(blue);
  kit.equal([warp.get().stage, warp.layers.length], [[40, 20], 1]);
  kit.equal([shoot().at(5, 2)[0], shoot().at(18, 8)[2]], [255, 255]);
  warp.set({ stage: [80, 40] });
  await warp.setBackdrop(kit.solid(0, 255, 0, 255));
  kit.equal(warp.get().stage, [80, 40]);
  await warp.setBackdrop(null);
  kit.equal([warp.backdrop, shoot().at(10, 8)], [null, [0, 0, 0, 0]]);
});

inPage('a foreign, truncated or oversized file is named as such, through both doors', async (kit) => {
  const memory = kit.spyOnWasmMemory();
  const picture = kit.paintedCanvas(64, 64, (x, y) => [4 * x, 4 * y, x ^ y, 255]);
  const jpeg = await kit.jpegOf(picture);
  const png = new Uint8Array(await (await kit.blobOf(picture)).arrayBuffer());
  const huge = png.slice();
  for (const at of [16, 20]) new DataView(huge.buffer).setUint32(at, 20_000);
  const warp = await kit.createWarp(kit.canvasOf(1, 1));
  for (const [bytes, words, code] of [
    [jpeg.subarray(0, -40), 'truncated JPEG', 'damaged_file'],
    [png.subarray(0, -40), 'truncated PNG', 'damaged_file'],
    [huge, 'the number of pixels', 'limit_exceeded'],
    [new TextEncoder().encode('II*\0 a TIFF file'), '', 'unsupported_format'],
  ]) {
    await kit.refuses(() => warp.addLayer({ source: new Blob([bytes]) }), words, code);
    await kit.refuses(() => kit.decodeImage(bytes), words, code);
  }
  kit.atMost(memory(), 2 ** 24, "the decoder's memory");
  kit.equal(warp.layers, []);
});

pageTest('a cross-origin refusal is told from a 404', {}, async (page) => {
  const png = await encodePng({ width: 1, height: 1, data: Uint8ClampedArray.of(1, 2, 3, 255) });
  const server = createServer(({ url }, response) => {
    const headers = url === '/refused' ? {} : { 'access-control-allow-origin': '*' };
    response.writeHead(url === '/missing' ? 404 : 200, headers).end(png);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await page.evaluate(async (other) => {
      const { warp, shoot } = await kit.openWarp([1, 1], { source: `${other}/allowed` });
      await kit.refuses(() => warp.addLayer({ source: `${other}/refused` }), 'CORS', 'load_failed');
      await kit.refuses(() => warp.addLayer({ source: `${other}/missing` }), '404', 'load_failed');
      await kit.refuses(
        () => warp.addLayer({ source: Object.assign(new Image(), { src: `${other}/refused` }) }),
        'CORS',
      );
      kit.equal(shoot().at(0, 0), [1, 2, 3, 255]);
    }, `http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
});
