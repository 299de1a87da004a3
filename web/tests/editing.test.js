import { IN_FIREFOX } from '../tasks/browser.js';
import assert from 'node:assert/strict';
import { atLeast, equal, near } from './page/checks.js';
import { points } from './page/warps.js';
import { dragMouse, pageTest, PHONE, touchScreen } from './support/browser.js';

const START = points(0, 20, 200, 20, 200, 150, 50, 150);

/** A 300 × 200 stage on a canvas with this CSS. Returns a function that gives the corners and the events so far. */
async function openEditor(page, css = 'width: 300px') {
  await page.evaluate(
    async ([css, corners]) => {
      const opened = await kit.openWarp(
        [600, 400],
        { source: kit.solid(0, 90, 0, 255), corners, name: '<b>Door' },
        { stage: [300, 200], editable: true },
      );
      document.body.appendChild(opened.canvas).style.cssText += css;
      globalThis.editor = { ...opened, events: [] };
      for (const type of ['input', 'change', 'select', 'viewchange'])
        opened.warp.addEventListener(type, () => globalThis.editor.events.push(type));
      opened.warp.render();
    },
    [css, START],
  );
  return () =>
    page.evaluate(() => ({
      corners: globalThis.editor.layer.corners,
      events: [...new Set(globalThis.editor.events.splice(0))],
    }));
}

pageTest('the mouse drags a corner without a jump, an edge, and a whole layer', {}, async (page) => {
  const state = await openEditor(page);
  await dragMouse(page, [205, 146], [235, 166]);
  equal(await state(), { corners: START.with(2, [230, 170]), events: ['input', 'change'] });
  await dragMouse(page, [280, 20], [100, 100]);
  equal((await state()).events, []);
  await dragMouse(page, [100, 70], [110, 60]);
  near((await state()).corners, [10, 10, 210, 10, 240, 160, 60, 140], 1e-9);
  await dragMouse(page, [70, 13], [70, 33]);
  near((await state()).corners, [10, 30, 210, 30, 240, 160, 60, 140], 1e-9);
});

pageTest('a corner can leave the canvas, and its handle waits at the edge', {}, async (page) => {
  const state = await openEditor(page);
  await dragMouse(page, [200, 150], [400, 150]);
  near((await state()).corners[2], [400, 150], 1e-9);
  await dragMouse(page, [295, 150], [145, 150]);
  near((await state()).corners[2], [250, 150], 1e-9);
});

pageTest('a drag holds under padding, a CSS transform and page scroll', { deviceScaleFactor: 1.5 }, async (page) => {
  const state = await openEditor(
    page,
    'display: block; margin: 1000px 0; width: 300px; padding: 10px; border: 5px solid; transform: scale(2); transform-origin: 0 0',
  );
  await page.evaluate(() => scrollTo(0, 900));
  await dragMouse(page, [430, 170], [470, 230]);
  near((await state()).corners[1], [220, 50], 0.01);
});

pageTest('a pen drags a corner', { chromiumOnly: true }, async (page) => {
  const state = await openEditor(page);
  const session = await page.context().newCDPSession(page);
  for (const [type, x, y] of [
    ['mousePressed', 204, 24],
    ['mouseMoved', 230, 30],
    ['mouseReleased', 230, 30],
  ]) {
    await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, pointerType: 'pen' });
  }
  equal(await state(), { corners: START.with(1, [226, 26]), events: ['input', 'change'] });
});

pageTest(
  'two fingers drag two corners, one grabbed 15 px off at the edge; a cancelled touch undoes itself',
  PHONE,
  async (page) => {
    const state = await openEditor(page);
    const touch = await touchScreen(page);
    await touch('Start', [15, 20], [200, 150]);
    equal((await state()).events, []);
    await touch('Move', [45, 40], [260, 190]);
    await touch('End');
    const { corners } = await state();
    near(corners, [30, 40, 200, 20, 260, 190, 50, 150], 1e-3);
    await touch('Start', [200, 20]);
    await touch('Move', [250, 60]);
    await touch('Cancel');
    equal(await state(), { corners, events: ['input'] });
  },
);

pageTest('the loupe magnifies a handle at the edge, clear of the finger, while it is held', PHONE, async (page) => {
  await openEditor(page);
  const touch = await touchScreen(page);
  const at = (x, y) => page.evaluate(([x, y]) => globalThis.editor.shoot().at(2 * x, 2 * y), [x, y]);
  const before = [await at(115, 41), await at(30, 30)];
  await touch('Start', [15, 20]);
  // It is centred on (100, 56). Above and left of the corner there is no picture.
  equal([await at(130, 76), await at(115, 41), await at(30, 30)], [[0, 90, 0, 255], [51, 51, 51, 255], before[1]]);
  await touch('End');
  equal(await at(115, 41), before[0]);
});

pageTest('a pinch and the wheel zoom, a drag pans, and handles still follow the pointer', PHONE, async (page) => {
  const state = await openEditor(page);
  const view = () => page.evaluate(() => [globalThis.editor.warp.get().zoom, globalThis.editor.warp.get().center]);
  const touch = await touchScreen(page);
  await touch('Start', [130, 100], [170, 100]);
  await touch('Move', [110, 100], [190, 100]);
  await touch('End');
  near(await view(), [2, 0.5, 0.5], 1e-6);
  await dragMouse(page, [285, 120], [225, 60]);
  near(await view(), [2, 0.6, 0.65], 1e-6);
  equal(await state(), { corners: START, events: ['viewchange'] });
  await dragMouse(page, [190, 140], [210, 130]);
  near((await state()).corners[2], [210, 145], 1e-4);
  await page.mouse.wheel(0, -300);
  await page.waitForFunction(() => globalThis.editor.warp.get().zoom > 2.5);
  await page.keyboard.press('0');
  equal(await view(), [1, [0.5, 0.5]]);
});

pageTest('handles take focus, have labels and are nudged by keys, and show only while editable', {}, async (page) => {
  const state = await openEditor(page);
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'Shift+ArrowDown']) await page.keyboard.press(key);
  equal(await state(), { corners: START.with(2, [201, 160]), events: ['input', 'change'] });
  await page.evaluate(() => kit.frames(2));
  const label = '<b>Door: bottom right corner, at 201, 160';
  equal(await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent), label);
  // Only Chromium shows a test what a screen reader is told.
  if (!IN_FIREFOX) {
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const buttons = nodes.filter(({ role }) => role?.value === 'button');
    const focused = buttons.filter(({ properties }) => properties.some(({ name }) => name === 'focused'));
    equal([buttons.length, focused.map(({ name }) => name.value)], [8, [label]]);
  }

  const white = () => page.evaluate(() => globalThis.editor.shoot().count(([red]) => red > 250));
  atLeast(await white(), 100, 'the pixels of handles');
  await page.evaluate(() => globalThis.editor.warp.set({ editable: false }));
  equal([await white(), await page.locator('button').count()], [0, 0]);
});

pageTest('undo and redo step through drags and checkpoints, and know when there is no step', {}, async (page) => {
  const state = await openEditor(page);
  const can = () => page.evaluate(() => [globalThis.editor.warp.canUndo, globalThis.editor.warp.canRedo]);
  await dragMouse(page, [200, 150], [230, 170]);
  await page.evaluate(() => {
    globalThis.editor.warp.checkpoint();
    globalThis.editor.layer.flip('horizontal');
  });
  await page.keyboard.press('Control+z');
  equal((await state()).corners, START.with(2, [230, 170]));
  await page.keyboard.press('Control+z');
  equal([await state(), await can()], [{ corners: START, events: ['input', 'change'] }, [false, true]]);
  await page.keyboard.press('Control+Shift+z');
  equal(
    [(await state()).corners[2], await can()],
    [
      [230, 170],
      [true, true],
    ],
  );
  await page.evaluate(() => globalThis.editor.layer.remove());
  equal(await can(), [false, false]);
});

pageTest('a press selects a layer, and the mask and mesh tools work on that one', {}, async (page) => {
  const state = await openEditor(page);
  await page.evaluate(async () => {
    const { warp, layer } = globalThis.editor;
    layer.set({ mesh: { columns: 3, rows: 3 } });
    await warp.addLayer({ source: kit.solid(9, 9, 9, 255), corners: kit.rectangleQuad(240, 0, 300, 60) });
  });
  await page.mouse.click(100, 80);
  equal((await state()).events, ['select']);
  await page.evaluate(() => globalThis.editor.warp.set({ tool: 'mesh' }));
  await dragMouse(page, [100, 20], [100, 50]);
  near(await page.evaluate(() => globalThis.editor.layer.toStage([0.5, 0])), [100, 50], 1e-9);

  await page.evaluate(() => globalThis.editor.warp.set({ tool: 'mask' }));
  const mask = points(90, 70, 180, 70, 130, 140);
  for (const point of mask) await page.mouse.click(...point);
  assert.deepEqual(await page.evaluate(() => globalThis.editor.layer.get().mask), mask);
  equal(await page.evaluate(() => globalThis.editor.shoot().at(266, 186)), [0, 0, 0, 0]);
});
