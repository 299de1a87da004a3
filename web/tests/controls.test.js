import { atLeast, equal, near } from './page/checks.js';
import { dragMouse, pageTest, PHONE, touchScreen } from './support/browser.js';

/** A 360 × 240 canvas in the page's corner. Returns a function that gives its camera once it has come to rest. */
async function openControlled(page, type) {
  await page.evaluate(async (type) => {
    const canvas = document.body.appendChild(kit.canvasOf(360, 240));
    globalThis.scene = await kit.createScene(canvas, { controls: true });
    globalThis.scene.camera.set({ type });
    globalThis.scene.addEventListener('camerachange', () => (globalThis.moves = (globalThis.moves ?? 0) + 1));
  }, type);
  return () =>
    page.evaluate(async () => {
      for (let seen = -1; seen !== globalThis.moves; await kit.frames(3)) seen = globalThis.moves;
      return {
        ...globalThis.scene.camera.get(),
        origin: globalThis.scene.camera.project([0, 0, 0]),
        moves: globalThis.moves,
      };
    });
}

const zoomOf = ({ type, position, target, height }) =>
  (type === 'orthographic' ? height : Math.hypot(...position.map((x, i) => x - target[i]))) / 5;

for (const type of ['perspective', 'orthographic']) {
  pageTest(`the mouse orbits, pans and zooms a camera that is ${type}`, {}, async (page) => {
    const atRest = await openControlled(page, type);
    await dragMouse(page, [100, 100], [190, 100]);
    near((await atRest()).position, [-5, 0, 0], 1e-6);
    await dragMouse(page, [100, 100], [140, 130], { button: 'right' });
    near((await atRest()).origin.slice(0, 2), [220, 150], 1e-3);
    await page.mouse.wheel(0, 200);
    near(zoomOf(await atRest()), 1.271, 0.001);

    await dragMouse(page, [100, 20], [100, 700]); // Far over the pole, and out of the canvas.
    const { position, target } = await atRest();
    atLeast((position[1] - target[1]) / Math.hypot(...position.map((x, i) => x - target[i])), 0.9999, 'the elevation');
  });

  pageTest(`fingers orbit and pinch a camera that is ${type}`, PHONE, async (page) => {
    const atRest = await openControlled(page, type);
    const touch = await touchScreen(page);
    await touch('Start', [100, 100]);
    await touch('Move', [190, 100]);
    await touch('End');
    near((await atRest()).position, [-5, 0, 0], 1e-6);
    await touch('Start', [140, 120], [220, 120]);
    await touch('Move', [100, 120], [260, 120]);
    await touch('End');
    near(zoomOf(await atRest()), 0.5, 0.001);
  });
}

pageTest('keys orbit, pan and zoom, until the controls are switched off', {}, async (page) => {
  const atRest = await openControlled(page, 'perspective');
  await page.keyboard.press('Tab');
  for (let i = 0; i < 9; i++) await page.keyboard.press('ArrowRight');
  near((await atRest()).position, [5, 0, 0], 1e-6);
  await page.keyboard.press('Shift+ArrowUp');
  near((await atRest()).origin.slice(0, 2), [180, 132], 1e-3);
  await page.keyboard.press('+');
  const zoomed = await atRest();
  near(zoomOf(zoomed), 0.819, 0.001);

  await page.evaluate(() => globalThis.scene.set({ controls: false }));
  await dragMouse(page, [100, 100], [190, 100]);
  equal(await atRest(), zoomed);
  equal(await page.locator('canvas').evaluate((canvas) => [canvas.tabIndex, canvas.style.cssText]), [-1, '']);
});
