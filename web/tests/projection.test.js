import { inPage } from './support/browser.js';

inPage("two projectors' soft edges sum to even light, at any gamma", async (kit) => {
  const white = kit.solid(255, 255, 255, 255);
  const { warp, layer, shoot } = await kit.openWarp([150, 2], { source: white }, { background: 'black' });
  const other = await warp.addLayer({ source: white });
  // One projector's picture lies above the other's, and they overlap from 50 to 100.
  for (const gamma of [1, 1.8, 2.2]) {
    layer.set({ corners: kit.rectangleQuad(0, 0, 100, 1), softEdges: [0, 0.5, 0, 0], gamma });
    other.set({ corners: kit.rectangleQuad(50, 1, 150, 2), softEdges: [0, 0, 0, 0.5], gamma });
    const picture = shoot();
    const light = (x, y) => (picture.at(x, y)[0] / 255) ** gamma;
    for (let x = 0; x < 150; x++) kit.near(light(x, 0) + light(x, 1), 1, 0.01, `gamma ${gamma} at ${x}:`);
    kit.near(light(75, 0), 0.5, 0.03);
  }
});

inPage('on one canvas, added layers with soft edges at gamma 1 are even', async (kit) => {
  const look = { source: kit.solid(200, 120, 40, 255), blend: 'add', gamma: 1 };
  const { warp, shoot } = await kit.openWarp([2, 150], {
    ...look,
    corners: kit.rectangleQuad(0, 0, 2, 100),
    softEdges: [0, 0, 0.5, 0],
  });
  await warp.addLayer({ ...look, corners: kit.rectangleQuad(0, 50, 2, 150), softEdges: [0.5, 0, 0, 0] });
  kit.equal(
    shoot().count((color) => kit.differ(color, [200, 120, 40, 255], 1)),
    0,
  );
});

inPage('the calibration grid follows the corners, with its red cell at the top left', async (kit) => {
  const corners = kit.points(60, 10, 200, 30, 230, 230, 10, 200);
  const { warp, layer, shoot } = await kit.openWarp([240, 240], { source: kit.ramps(8, 8), corners }, { grid: true });
  const at = (...point) => shoot().at(...layer.toStage(point));
  kit.ok(at(0.5, 0.5)[0] > 180 && at(7.5, 0.5)[0] < 90, 'only the first cell is red');
  for (const line of [1, 4, 6]) kit.atLeast(Math.min(...at(line, 7.5), ...at(7.5, line)), 240, 'a line');
  warp.set({ grid: false });
  kit.atMost(at(0.5, 0.5)[0], 1, "the picture's red");
});

inPage('an output follows every change, without handles or zoom, and survives a lost context', async (kit) => {
  const calls = kit.spyOnWebgl();
  const corners = kit.points(6, 4, 54, 7, 56, 55, 3, 52);
  const source = await kit.blobOf(kit.paintedCanvas(32, 32, (x, y) => [8 * x, 8 * y, 0, 255]));
  const options = { editable: true, zoom: 2, background: 'black' };
  const { warp, layer } = await kit.openWarp([60, 60], { source, corners }, options);
  const canvas = kit.canvasOf(90, 90);
  const output = await warp.addOutput(canvas);
  const gapFrom = (wanted) => kit.worstGap(kit.shoot(output, canvas), wanted);
  kit.atMost(gapFrom(await warp.exportPixels({ width: 90 })), 1, 'the gap');

  await kit.frames(2);
  const frames = calls(/^clear$/);
  layer.set({ opacity: 0.5 });
  await kit.frames(2);
  kit.equal(calls(/^clear$/), frames + 2);
  await warp.addLayer({ source: kit.solid(0, 0, 255, 99) });
  const wanted = await warp.exportPixels({ width: 90 });
  kit.atMost(gapFrom(wanted), 1, 'the gap with a second layer');

  await kit.loseAndRestore(canvas);
  await kit.until(() => gapFrom(wanted) <= 1);
  output.remove();
  await kit.refuses(() => output.render(), 'output', 'disposed');
  warp.dispose();
  kit.equal(calls(/^create/), calls(/^delete/));
});

inPage("removing the output of a window that is gone leaves this window's frames alone", async (kit) => {
  const { warp, layer } = await kit.openWarp([9, 9], { source: kit.solid(1, 2, 3, 255) });
  const frame = document.body.appendChild(document.createElement('iframe'));
  const output = await warp.addOutput(frame.contentDocument.createElement('canvas'));
  layer.set({ opacity: 0.5 });
  frame.remove();
  const cancelled = [];
  globalThis.cancelAnimationFrame = (request) => cancelled.push(request);
  output.remove();
  kit.equal(cancelled, []);
});
