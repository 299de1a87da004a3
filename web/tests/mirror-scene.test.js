import assert from 'node:assert/strict';
import { dragMouse } from './support/browser.js';
import { CHAIR, elementTest, huesAt, mount, withAttributes } from './support/elements.js';

elementTest('the floor lies under the model and reflects it', {}, async (page) => {
  await mount(page, withAttributes(CHAIR, 'camera-orbit="0deg 80deg 200%" alt="A chair"'));
  assert.deepEqual(await huesAt(page, [100, 100], [100, 145]), ['green', 'none']);
  await page.evaluate(() => {
    tag.floor = ' MIRROR ';
    kit.near(tag.scene.pick(100, 125).mirrors[0].point[1], -1, 1e-9);
  });
  assert.deepEqual(await huesAt(page, [100, 125]), ['green']);
  assert.equal(await page.getByRole('img', { name: 'A chair' }).count(), 1);
});

elementTest('camera-orbit and field-of-view read as model-viewer’s do', {}, async (page) => {
  await mount(page, CHAIR);
  await page.evaluate(() => {
    const half = Math.SQRT1_2;
    for (const [text, position] of [
      ['90deg 90deg 10m', [10, 0, 0]],
      [`${Math.PI}RAD, 45°, 1000 cm`, [0, 10 * half, -10 * half]],
      ['auto 0.25turn 200%', [0, 0, (2 * Math.sqrt(3)) / Math.sin(Math.PI / 12)]],
    ]) {
      tag.cameraOrbit = text;
      kit.near(tag.scene.camera.get().position, position, 1e-4, text);
    }
    tag.fieldOfView = '60deg';
    kit.near(tag.scene.camera.get().position, [0, 0, 4 * Math.sqrt(3)], 1e-4);
  });
});

elementTest('camera-controls orbit by mouse and keys, and a resize keeps the view', {}, async (page) => {
  await mount(page, withAttributes(CHAIR, 'camera-controls'));
  const x = () => page.evaluate(() => kit.frames(3).then(() => tag.scene.camera.get().position[0]));
  await page.evaluate(() => tag.addEventListener('camera-change', ({ type }) => tags.events.push(type)));
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  assert.ok((await x()) > 0.5);
  await dragMouse(page, [80, 100], [130, 100]);
  const dragged = await x();
  assert.ok(dragged < -0.5);
  await page.evaluate(() => void (tag.width = 100));
  assert.equal(await x(), dragged);
  assert.ok(await page.evaluate(() => tags.events.includes('camera-change')));
});

elementTest(
  'it turns, plays and ripples, but not under reduced motion',
  { reducedMotion: 'no-preference' },
  async (page) => {
    await page.evaluate(() => void (globalThis.calls = kit.spyOnWebgl()));
    await mount(page, withAttributes(CHAIR, 'auto-rotate autoplay floor="water"'));
    await page.evaluate(() => kit.until(() => tag.scene.camera.get().position[0] < -0.1 && tag.model.time > 0));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.evaluate(async () => {
      await kit.frames(4);
      const before = globalThis.calls(/^draw/);
      await kit.frames(5);
      kit.equal(globalThis.calls(/^draw/), before);
    });
  },
);

elementTest('skybox-image shows and lights, and can be taken away', {}, async (page) => {
  await mount(page, withAttributes(CHAIR, 'skybox-image="sky.hdr" environment-image="sky.hdr"'));
  assert.deepEqual(await huesAt(page, [5, 5]), ['red']);
  await page.evaluate(async () => void (await tags.settled(Object.assign(tag, { skyboxImage: null }))));
  assert.deepEqual(await huesAt(page, [5, 5]), ['none']);
  assert.deepEqual((await page.evaluate(() => tags.fetched())).sort(), ['chair.glb', 'sky.hdr']);
});
