import { atLeast, atMost } from './page/checks.js';
import { inPage, pageTest } from './support/browser.js';

for (const [plane, shift] of [
  ['floor', [0, 0]],
  ['wall', [0.12, -0.08]],
]) {
  pageTest(`a box that is put back on the ${plane} has its outline within a pixel`, {}, async (page) => {
    const { area, errors, wrong } = await page.evaluate(
      async (view) => {
        const { truth, photo, options } = await kit.roomOn(...view);
        const { canvas, scene, backdrop, shoot } = await kit.boxInPhoto([480, 360], photo, { ...options, floor: null });
        const errors = [kit.outlineError(truth, shoot())];
        for (const [width, height] of [
          [700, 360],
          [480, 600],
        ]) {
          Object.assign(canvas, { width, height });
          errors.push(kit.outlineError(truth, shoot(), [(width - 480) / 2, (height - 360) / 2]));
        }
        errors.push(kit.outlineError(truth, kit.readable(await scene.exportPixels())));
        const { corners } = options;
        backdrop.set({ corners: [1, 0, 3, 2].map((i) => corners[i]), width: null, height: 1.4 });
        errors.push(kit.outlineError(truth, kit.readable(await scene.exportPixels())));

        backdrop.set({ height: 1.5 });
        const wrong = kit.outlineError(truth, kit.readable(await scene.exportPixels()));
        return { area: truth.count(kit.isBox), errors, wrong: Math.min(wrong.worst, 9) };
      },
      [plane, shift],
    );
    console.log(`# Of ${area} pixels, ${errors.map(({ count }) => count).join(', ')} differ`);
    atLeast(area, 4000, 'the box');
    for (const { worst } of errors) atMost(worst, 1, 'the distance from the true outline');
    atLeast(wrong, 2, 'that distance under a wrong length');
  });
}

inPage('the photo shows and exports byte for byte, whatever the light, and outlasts a lost context', async (kit) => {
  const photo = kit.speckled(2101, 150);
  const canvas = kit.canvasOf(2101, 150);
  const scene = await kit.createScene(canvas, { exposure: 3, background: 'red', sky: true });
  await scene.setBackdrop(await kit.blobOf(kit.paintedCanvas(2101, 150, kit.readable(photo).at)));
  kit.equal(kit.worstGap(kit.shoot(scene, canvas), photo), 0);
  await kit.loseAndRestore(canvas);
  await kit.until(() => kit.worstGap(kit.shoot(scene, canvas), photo) === 0);

  Object.assign(canvas, { width: 100, height: 50 });
  kit.equal(kit.worstGap(await scene.exportPixels(), photo), 0);
  kit.equal(kit.shoot(scene, canvas).at(50, 5), kit.RED, 'beside the photo');
  const rounded = kit.readable(await scene.exportPixels({ width: 300 }));
  kit.equal([rounded.height, rounded.count((color) => !kit.differ(color, kit.RED, 0))], [21, 0]);

  await scene.setBackdrop(null);
  scene.set({ sky: false });
  kit.equal(kit.shoot(scene, canvas).at(50, 25), kit.RED);
});

inPage('a photo that is scaled down keeps its light and its edges', async (kit) => {
  const canvas = kit.canvasOf(50, 50);
  const scene = await kit.createScene(canvas);
  await scene.setBackdrop(kit.paintedCanvas(400, 400, (x, y) => (x < 200 ? kit.onePixelCheck(x, y) : kit.BLUE)));
  const picture = kit.shoot(scene, canvas);
  for (const x of [0, 10]) kit.near(picture.at(x, 0), [188, 188, 188, 255], 2);
  kit.equal(picture.at(49, 49), kit.BLUE);
});

inPage('the floor adds a shadow and a reflection to the photo, and nothing elsewhere', async (kit) => {
  const { photo, options } = await kit.roomOn('floor');
  const { scene, backdrop, shoot } = await kit.boxInPhoto([480, 360], photo, options);
  const before = kit.readable(photo);
  const [x, y] = scene.camera.project([0.48, -0.12, 0.1]);
  const reflected = shoot();
  kit.atLeast(reflected.at(x, y)[0] - before.at(x, y)[0], 20, 'the red of the reflection');
  const strays = before.count(
    (color, i, j) => Math.hypot(i - x, j - y) > 140 && kit.differ(color, reflected.at(i, j), 0),
  );
  kit.equal(strays, 0);

  backdrop.set({ floor: { reflectivity: 0, fresnel: false } });
  const shaded = shoot();
  const darkened = shaded.count((color, i, j) => !kit.isBox(color) && color[2] < before.at(i, j)[2] - 10);
  kit.atLeast(darkened, 300, 'the shadow');
  kit.atMost(shaded.at(x, y)[0], before.at(x, y)[0], 'the red without a reflection');
});

inPage('Exif gives the lens where the corners cannot', async (kit) => {
  const jpeg = await kit.jpegOf(kit.paintedCanvas(240, 360, () => kit.BLUE));
  const scene = await kit.createScene(kit.canvasOf(9, 9));
  const headOn = { corners: kit.rectangleQuad(130, 70, 230, 170), plane: 'wall', width: 0.5 };
  await kit.refuses(() => scene.setBackdrop(new Blob([jpeg]), headOn), 'focalLength is needed');
  const file = new Blob([kit.withExif(jpeg, { orientation: 6, focalLength: 28 })]);
  const { size, found } = await scene.setBackdrop(file, headOn);
  kit.near([size, found.focalLength, found.size], [360, 240, 280, 0.5, 0.5], 1e-9);
  kit.near(scene.camera.get().position, [0, 0, 1.4], 1e-9);
});

inPage('a call that fails leaves the photo, the camera and the floor as they were', async (kit) => {
  const { photo, options } = await kit.roomOn('floor');
  const { scene, backdrop, box, shoot } = await kit.boxInPhoto([120, 90], photo, options);
  const [before, settings] = [shoot(), backdrop.get()];
  const [a, b, c, d] = options.corners;
  for (const [changes, words] of [
    [{ corners: [a, b, [240, 160], d], floor: null }, 'concave'],
    [{ corners: [a, b, d, c] }, 'crossed'],
    [{ corners: [a, a, a, a] }, 'collapsed'],
    [{ corners: null, width: -1 }, 'width'],
    [{ scale: 0 }, 'scale'],
    [{ turn: 90, floor: { roughness: 2 } }, 'roughness'],
  ]) {
    await kit.refuses(() => backdrop.set(changes), words);
    await kit.refuses(() => scene.setBackdrop(kit.speckled(480, 360), { ...options, ...changes }), words);
  }
  await kit.refuses(() => scene.setBackdrop(new Blob(['text'])), 'not a picture', 'damaged_file');
  await kit.refuses(() => backdrop.stand({}), 'mesh or model');
  kit.equal([kit.worstGap(shoot(), before), backdrop.get(), backdrop.problem], [0, settings, null]);

  box.remove();
  backdrop.set({ turn: 0 });
  const png = await kit.solidPng(1, 2, 3);
  const overtaken = Object.assign(new Blob(), {
    arrayBuffer: () => scene.setBackdrop(kit.speckled(4, 3)).then(() => png.arrayBuffer()),
  });
  await kit.refuses(() => scene.setBackdrop(overtaken), 'a later call', 'aborted');
  kit.equal(kit.worstGap(await scene.exportPixels(), kit.speckled(4, 3)), 0);
  await kit.refuses(() => backdrop.get(), 'replaced', 'disposed');
  scene.dispose();
});
