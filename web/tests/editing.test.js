import { equal, near } from './page/checks.js';
import { dragMouse, pageTest, PHONE, touchScreen } from './support/browser.js';

/** A 300 × 200 stage on a canvas with this CSS. Returns a function that gives the corners and the events so far. */
async function openEditor(page, css = 'width: 300px') {
  await page.evaluate(async (css) => {
    const corners = [
      [0, 20],
      [200, 20],
      [200, 150],
      [50, 150],
    ];
    const opened = await kit.openWarp(
      [600, 400],
      { source: kit.solid(0, 90, 0, 255), corners },
      { stage: [300, 200], editable: true },
    );
    document.body.appendChild(opened.canvas).style.cssText += css;
    globalThis.editor = { ...opened, events: [] };
    for (const type of ['input', 'change'])
      opened.warp.addEventListener(type, () => globalThis.editor.events.push(type));
  }, css);
  return () =>
    page.evaluate(() => ({
      corners: globalThis.editor.layer.corners,
      events: [...new Set(globalThis.editor.events.splice(0))],
    }));
}

pageTest('the mouse drags a corner without a jump, and a whole layer, and not off the canvas', {}, async (page) => {
  const state = await openEditor(page);
  await dragMouse(page, [205, 146], [235, 166]);
  equal(await state(), {
    corners: [
      [0, 20],
      [200, 20],
      [230, 170],
      [50, 150],
    ],
    events: ['input', 'change'],
  });
  await dragMouse(page, [280, 20], [100, 100]);
  equal((await state()).events, []);
  await dragMouse(page, [100, 70], [110, 60]);
  near(
    (await state()).corners,
    [
      [10, 10],
      [210, 10],
      [240, 160],
      [60, 140],
    ],
    1e-9,
  );
  await dragMouse(page, [240, 160], [700, 600]);
  near((await state()).corners[2], [300, 200], 1e-9);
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
    near(
      corners,
      [
        [30, 40],
        [200, 20],
        [260, 190],
        [50, 150],
      ],
      1e-3,
    );
    await touch('Start', [200, 20]);
    await touch('Move', [250, 60]);
    await touch('Cancel');
    equal(await state(), { corners, events: ['input'] });
  },
);

pageTest('keys pick a corner and nudge it, and handles show only while editable', {}, async (page) => {
  const state = await openEditor(page);
  for (const key of ['Tab', '3', 'ArrowRight', 'Shift+ArrowDown']) await page.keyboard.press(key);
  equal((await state()).corners[2], [201, 160]);
  const white = () => page.evaluate(() => globalThis.editor.shoot().count(([red]) => red > 250) > 0);
  equal(await white(), true);
  await page.evaluate(() => globalThis.editor.warp.set({ editable: false }));
  equal(await white(), false);
});
