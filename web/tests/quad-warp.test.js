import assert from 'node:assert/strict';
import { IN_FIREFOX } from '../tasks/browser.js';
import { near } from './page/checks.js';
import { dragMouse, PHONE, touchScreen } from './support/browser.js';
import { DOOR, elementTest, huesAt, mount, withAttributes } from './support/elements.js';

const cornersOf = (page) => page.evaluate(() => tag.corners);

elementTest('it takes its backdrop’s proportions, and its corners hold at any size', {}, async (page) => {
  await mount(page, DOOR.replace(' width="400"', ''));
  for (const [style, size] of [
    ['', [1100, 825]],
    ['width: 400px', [400, 300]],
    ['height: 150px', [200, 150]],
    ['display: block; width: 50%', [550, 413]],
  ]) {
    assert.deepEqual(await page.evaluate((text) => tags.sizeOf(Object.assign(tag, { style: text })), style), size);
    const [x, y] = size.map((side) => side / 4);
    assert.deepEqual(await huesAt(page, [x + 3, y + 3], [x - 3, y + 3], [x + 3, y - 3]), ['red', 'blue', 'blue']);
  }
  assert.deepEqual((await cornersOf(page)).flat(), [300, 225, 900, 225, 900, 675, 300, 675]);
});

elementTest('without a backdrop, corners are of the element’s own box', {}, async (page) => {
  await mount(page, '<quad-warp src="door.png" corners="50%,0 100%,0 100%,100% 20,100%"></quad-warp>');
  assert.deepEqual((await cornersOf(page)).flat(), [50, 0, 100, 0, 100, 200, 20, 200]);
  await page.evaluate(() => void (tag.style = 'width: 400px; height: 100px'));
  assert.deepEqual(await huesAt(page, [190, 2], [210, 2], [30, 98]), ['none', 'red', 'red']);
  assert.deepEqual((await cornersOf(page)).flat(), [200, 0, 400, 0, 400, 100, 20, 100]);
});

elementTest('values are read as people type them', {}, async (page) => {
  await mount(page, DOOR);
  await page.evaluate(async () => {
    for (const text of [
      '120,90 600,-45 1200,900 0.5,450',
      ' 120 90\r\n\t600 -45\n1200 900\n.5 450 ',
      '120, 90, 600, -45, 1200, 900, 0.5, 450,',
      '10%,10% 50 %,-5% 100%,100% 0.5PX,50%',
      '[[120, 90], [600, -45], [1.2e3, 900], [+0.5, 450]]',
      '(120; 90) (600; −45)\u00a0(１２００; 900) (0.5; 450)',
    ]) {
      tag.corners = kit.rectangleQuad(0, 0, 1, 1);
      tag.setAttribute('corners', text);
      kit.near(tag.corners, [120, 90, 600, -45, 1200, 900, 0.5, 450], 1e-9, text);
    }
    Object.assign(tag, { mode: ' BiLinear\n', fit: 'COVER', blend: 'Multiply', opacity: '50%' });
    const { mode, fit, blend, opacity } = tag.layer.get();
    kit.equal([mode, fit, blend, opacity], ['bilinear', 'cover', 'multiply', 0.5]);
    await kit.refuses(() => (tag.corners = [[1, 2]]), 'corners');
    await kit.frames(2);
    kit.equal(tags.events, ['load']);
  });
});

elementTest('the mouse and the keys edit it, and the attribute follows in its own unit', {}, async (page) => {
  await mount(page, withAttributes(DOOR, 'editable alt="A door"'));
  await page.evaluate(() => {
    for (const type of ['input', 'change']) document.addEventListener(type, () => tags.events.push(type));
  });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+ArrowLeft');
  const [[x, y]] = await cornersOf(page);
  assert.ok(x < 300 && y === 225);
  assert.deepEqual(await page.evaluate(() => tags.events), ['load', 'input', 'change']);
  assert.equal(await page.getByRole('application', { name: 'A door' }).count(), 1);

  await page.evaluate(() => void (tag.corners = '25%,25% 75%,25% 75%,75% 25%,75%'));
  await dragMouse(page, [300, 225], [360, 270]);
  assert.equal(await page.evaluate(() => tag.getAttribute('corners')), '25%,25% 75%,25% 90%,90% 25%,75%');
});

elementTest('a finger drags a handle upward without scrolling the page', PHONE, async (page) => {
  await mount(page, `${withAttributes(DOOR.replace('400', '360'), 'editable')}<div style="height: 5000px"></div>`);
  const touch = await touchScreen(page);
  await touch('Start', [270, 202]);
  for (const y of [180, 150, 112]) await touch('Move', [270, y]);
  await touch('End');
  near((await cornersOf(page))[2], [900, 375], 1);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

elementTest('under reduced motion its videos show a frame and stand still', {}, async (page) => {
  const url = await page.evaluate(async () => URL.createObjectURL(await kit.blinkingFilm()));
  await mount(page, `<quad-warp src="${url}" backdrop="${url}" corners="0,0 50%,0 50%,100% 0,100%"></quad-warp>`);
  const arePaused = () => page.evaluate(() => [tag.layer, tag.warp.backdrop].map(({ video }) => video.paused));
  assert.deepEqual(await arePaused(), [true, true]);
  for (const hue of await huesAt(page, [10, 10], [50, 10])) assert.match(hue, /red|blue/);
  if (IN_FIREFOX) return; // It cannot be told another preference.

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.evaluate(() => kit.frames(2));
  assert.deepEqual(await arePaused(), [false, false]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => kit.frames(2));
  assert.deepEqual(await arePaused(), [true, true]);
});
