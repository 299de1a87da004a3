import { inPage } from './support/browser.js';

inPage("an export has the backdrop's size, or follows the side that is given", async (kit) => {
  const backdrop = kit.ramps(240, 160);
  const warp = await kit.createWarp(kit.canvasOf(30, 30), { backdrop, stage: [3, 2] });
  kit.equal(kit.worstGap(await warp.exportPixels(), backdrop), 0);
  for (const [options, size] of [
    [{ width: 90 }, [90, 60]],
    [{ height: 10 }, [15, 10]],
    [{ width: 7, height: 9 }, [7, 9]],
  ]) {
    const { width, height } = await warp.exportPixels(options);
    kit.equal([width, height], size);
  }
  await kit.refuses(() => warp.exportPixels({ width: 0 }), 'width');
  await kit.refuses(() => warp.exportPixels({ width: 60_000 }), 'the export', 'limit_exceeded');
  await kit.refuses(() => warp.exportBlob({ width: 16_384, height: 1, type: 'image/webp' }), '16383', 'limit_exceeded');
  await kit.refuses(() => warp.exportBlob({ type: 'image/gif' }), 'type');
});

inPage('long after the frame was shown, an export has the same pixels, without handles or zoom', async (kit) => {
  const corners = kit.points(12, 8, 108, 14, 112, 110, 6, 104);
  const { warp, shoot } = await kit.openWarp(
    [120, 120],
    { source: kit.ramps(90, 90), corners },
    { background: '#234' },
  );
  const shown = shoot();
  warp.set({ editable: true, zoom: 1.2 });
  kit.atLeast(kit.countUnlike(shoot(), shown, 20), 200, 'the pixels of handles');
  await kit.frames(10);
  kit.atMost(kit.worstGap(await warp.exportPixels(), shown), 1, 'the gap');
});

inPage('a one-pixel check exports as an even 188, in both modes', async (kit) => {
  const source = kit.pixelsOf(1024, 1024, kit.onePixelCheck);
  const { warp, layer } = await kit.openWarp([120, 120], {
    source,
    corners: kit.points(12, 8, 108, 14, 112, 110, 6, 104),
  });
  for (const mode of ['perspective', 'bilinear']) {
    layer.set({ mode });
    const picture = await kit.exported(warp);
    const opaque = picture.count(([, , , alpha]) => alpha === 255);
    kit.atLeast(opaque, 9000, 'the opaque pixels');
    kit.equal(
      picture.count(([grey, , , alpha]) => alpha === 255 && Math.abs(grey - 188) <= 1),
      opaque,
    );
  }
});

inPage('a source and an export one pixel larger than the largest texture keep every byte', async (kit) => {
  const long = kit.largestTexture() + 1;
  const colorAt = (x, y) => [x % 251, (7 * (x + y)) % 256, (80 * y) % 253, 255];
  const warp = await kit.createWarp(kit.canvasOf(9, 9));
  for (const size of [
    [long, 3],
    [3, long],
  ]) {
    const [pixels, canvas] = [kit.pixelsOf(...size, colorAt), kit.paintedCanvas(...size, colorAt)];
    for (const [kind, source] of Object.entries({ pixels, canvas, file: await kit.blobOf(canvas) })) {
      await warp.setBackdrop(source);
      kit.atMost(kit.worstGap(await warp.exportPixels(), pixels), 0, `the gap of ${kind} at ${size}`);
    }
  }
});

inPage('tiles meet without a seam, under perspective, a mask, soft edges and a mesh', async (kit) => {
  const place = (x) => ({
    corners: kit.points(x + 10, x + 4, x + 110, x + 16, x + 118, x + 120, x + 2, x + 100),
    mask: kit.points(x + 50, x + 40, x + 90, x + 70, x + 40, x + 90),
  });
  const source = kit.pixelsOf(300, 300, (x, y) => [x, 128 + 120 * Math.sin(y / 9), 255 * ((x >> 4) & 1), 255]);
  const look = { source, feather: 9, softEdges: [0.3, 0, 0, 0.6] };
  const { warp, layer } = await kit.openWarp([9, 9], look, { stage: [2112, 2112], background: 'black' });
  const far = await warp.addLayer(look);
  for (const mesh of [null, { columns: 2, rows: 3, points: kit.points(0, 0, 1, 0, 0.1, 0.5, 0.9, 0.5, 0, 1, 1, 1) }]) {
    layer.set({ ...place(0), mesh });
    far.set({ ...place(1984), mesh });
    const picture = await kit.exported(warp);
    const part = (x) => kit.pixelsOf(128, 128, (i, j) => picture.at(x + i, x + j));
    kit.atLeast(picture.at(100, 60)[0], 100, 'the red');
    kit.atMost(kit.worstGap(part(1984), part(0)), 3, 'the gap between a copy on four tiles and one on one');
  }
});

inPage('an export tells its progress, shows the warp as it was, and can be aborted without a leak', async (kit) => {
  const calls = kit.spyOnWebgl();
  const { warp, layer } = await kit.openWarp([1000, 1], {
    source: kit.solid(255, 0, 0, 255),
    corners: kit.rectangleQuad(0, 0, 1000, 1),
  });
  const shares = [];
  const running = kit.exported(warp, { width: 8000, onProgress: (share) => shares.push(share) });
  await layer.setSource(kit.solid(0, 255, 0, 255));
  layer.set({ opacity: 0.5 });
  kit.equal(
    [(await running).at(7999, 4), shares],
    [
      [255, 0, 0, 255],
      [0.25, 0.5, 0.75, 1],
    ],
  );

  const alive = calls(/^create/) - calls(/^delete/);
  const stop = new AbortController();
  const onProgress = (share) => shares.push(share) && stop.abort();
  await kit.refuses(() => warp.exportBlob({ width: 8000, onProgress, signal: stop.signal }), 'aborted', 'aborted');
  await kit.refuses(() => warp.exportPixels({ signal: stop.signal }), 'aborted', 'aborted');
  kit.equal([shares.length, calls(/^create/) - calls(/^delete/)], [5, alive]);
});

inPage('an export under which the context is lost fails, and is not black', async (kit) => {
  const { warp, canvas } = await kit.openWarp([1000, 1], { source: kit.solid(255, 0, 0, 255) });
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  await kit.refuses(
    () => warp.exportPixels({ width: 4000, onProgress: () => extension.loseContext() }),
    'lost',
    'webgl_failed',
  );
});

inPage('a blob is a PNG, a JPEG on white, or a WebP', async (kit) => {
  const { warp } = await kit.openWarp([64, 32], {
    source: kit.solid(200, 100, 50, 255),
    corners: kit.rectangleQuad(0, 0, 32, 32),
  });
  for (const type of [undefined, 'image/jpeg', 'image/webp']) {
    const blob = await warp.exportBlob({ type, quality: 0.95 });
    const picture = kit.read(await createImageBitmap(blob));
    kit.equal([blob.type, picture.width], [type ?? 'image/png', 64]);
    kit.near(picture.at(8, 8), [200, 100, 50, 255], type ? 3 : 0);
    kit.near(picture.at(56, 8), Array(4).fill(type === 'image/jpeg' ? 255 : 0), 1);
  }
});
