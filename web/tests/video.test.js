import { inPage } from './support/browser.js';

inPage('a stream is live: its corners stay, and only a new frame is uploaded or drawn', async (kit) => {
  const calls = kit.spyOnWebgl();
  const camera = kit.filmCamera();
  const corners = kit.points(4, 2, 30, 6, 28, 30, 2, 26);
  const opening = kit.openWarp([32, 32], { source: camera.stream, corners });
  const filming = setInterval(camera.show, 30, 'red');
  const { warp, layer, shoot } = await opening.finally(() => clearInterval(filming));
  kit.equal(layer.size, [64, 48]);

  // A camera's frames keep their order, so once this one shows, no other is on its way.
  camera.show('lime');
  await kit.until(() => shoot().at(16, 16)[1] > 200);
  await kit.frames(10);
  const [uploads, draws] = [calls(/^texSubImage/), calls(/^draw/)];
  await kit.frames(10);
  kit.equal(calls(/^draw/), draws);
  layer.set({ opacity: 0.9 });
  warp.render();
  kit.equal(calls(/^texSubImage/), uploads);

  camera.show('blue');
  await kit.until(() => calls(/^texSubImage/) > uploads);
  kit.atLeast(shoot().at(16, 16)[2], 200, 'the blue');
  kit.equal([calls(/^texSubImage/), layer.corners, shoot().at(0, 0)], [uploads + 1, corners, [0, 0, 0, 0]]);

  layer.remove();
  camera.show('red');
  await kit.frames(10);
  kit.equal([calls(/^texSubImage/), camera.stream.active], [uploads + 1, true]);
});

inPage('a video file plays by itself, in an element or not, and comes back from a layout', async (kit) => {
  const file = await kit.blinkingFilm();
  const corners = kit.points(4, 2, 30, 6, 28, 30, 2, 26);
  const { warp, layer, shoot } = await kit.openWarp([32, 32], { source: file, corners });
  const plays = async () => {
    for (const channel of [0, 2, 0]) await kit.until(() => shoot().at(16, 16)[channel] > 200);
    kit.equal(warp.layers[0].corners, corners);
  };
  await plays();
  const layout = await warp.saveLayout();
  const video = Object.assign(document.createElement('video'), {
    src: URL.createObjectURL(file),
    muted: true,
    loop: true,
  });
  await Promise.all([layer.setSource(video), video.play()]);
  await plays();
  await warp.loadLayout(layout);
  await plays();
});

inPage('a video that can never show is refused, and holds up no later layer', async (kit) => {
  const warp = await kit.createWarp(kit.canvasOf(4, 4));
  await kit.refuses(() => warp.addLayer({ source: new MediaStream() }), 'live video track');
  await kit.refuses(() => warp.addLayer({ source: document.createElement('video') }), 'something to play');
  await kit.refuses(
    () => warp.addLayer({ source: new Blob(['?'], { type: 'video/mp4' }) }),
    'video',
    'unsupported_format',
  );
  await warp.addLayer({ source: kit.solid(1, 2, 3, 4) });
  kit.equal(warp.layers.length, 1);
});

inPage('changes share one redraw, and nothing is drawn while nothing changes', async (kit) => {
  const calls = kit.spyOnWebgl();
  const { layer } = await kit.openWarp([9, 9], { source: kit.solid(1, 2, 3, 255) }, { editable: true });
  await kit.frames(3);
  const before = calls(/^clear$/);
  for (const opacity of [0.2, 0.4, 0.6]) layer.set({ opacity });
  await kit.frames(10);
  kit.equal(calls(/^clear$/), before + 1);
});

inPage('layers that show one video share its upload, and part again when one gets another picture', async (kit) => {
  const calls = kit.spyOnWebgl();
  const camera = kit.filmCamera();
  const video = Object.assign(document.createElement('video'), { srcObject: camera.stream, muted: true });
  const filming = setInterval(camera.show, 30, 'red');
  await video.play().finally(() => clearInterval(filming));
  const { warp, layer, shoot } = await kit.openWarp([32, 16], {
    source: video,
    corners: kit.rectangleQuad(0, 0, 16, 16),
  });
  const textures = () => calls(/^createTexture/) - calls(/^deleteTexture/);
  const other = await warp.addLayer({ source: video, corners: kit.rectangleQuad(16, 0, 32, 16) });
  const withTwo = textures();
  const third = await warp.addLayer({ source: video });
  kit.equal(textures(), withTwo);
  third.remove();
  camera.show('lime');
  await kit.until(() => shoot().at(8, 8)[1] > 200 && shoot().at(24, 8)[1] > 200);

  const counts = () => [calls(/^texSubImage/), calls(/^texStorage/)];
  const refresh = () => {
    for (const each of [layer, other]) each.refresh();
    warp.render();
  };
  refresh();
  const [uploads, allocations] = counts();
  refresh();
  kit.equal(counts(), [uploads + 1, allocations]);

  await other.setSource(kit.paintedCanvas(64, 48, () => kit.BLUE));
  kit.atLeast(shoot().at(8, 8)[1], 200, 'the green');
  kit.equal(shoot().at(24, 8), kit.BLUE);
});

inPage('a frame with alpha stays translucent, and one without takes no pass to premultiply it', async (kit) => {
  const calls = kit.spyOnWebgl();
  const filmed = async (alpha) => {
    const camera = kit.filmCamera(8, 8, { alpha });
    const opening = kit.openWarp([8, 8], { source: camera.stream });
    const filming = setInterval(() => {
      camera.clear();
      camera.show('rgb(255 255 255 / 50%)');
    }, 30);
    const { layer, shoot } = await opening.finally(() => clearInterval(filming));
    await kit.until(() => shoot().at(4, 4)[0] > 100);
    const before = calls(/^framebufferTexture2D$/);
    layer.refresh();
    return { pixel: shoot().at(4, 4), passes: (calls(/^framebufferTexture2D$/) - before) / 2 };
  };
  const [clear, opaque] = [await filmed(true), await filmed(false)];
  kit.near(clear.pixel, [255, 255, 255, 128], 3);
  kit.near(opaque.pixel, [128, 128, 128, 255], 3);
  // Firefox says of every frame that it has alpha.
  kit.equal([clear.passes, opaque.passes], [1, navigator.userAgent.includes('Firefox') ? 1 : 0]);
});
