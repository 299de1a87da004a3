import assert from 'node:assert/strict';
import { decodeImage, encodePng } from 'mirrorwarp';
import { atLeast, equal, near } from './page/checks.js';
import { pixelsOf, readable } from './page/pictures.js';
import { dragMouse, pageTest } from './support/browser.js';
import { downloadOf, dropFile, embed, looksLike, shareOf } from './support/demos.js';

const [MAGENTA, GREEN] = [
  [255, 0, 255, 255],
  [0, 200, 0, 255],
];
const magenta = (bytes) => shareOf(bytes, (r, g, b) => r > 240 && g < 20 && b > 240);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const saved = (page) => page.locator('#status', { hasText: /^Saved$/ }).waitFor();
const layerNames = (page) => page.getByRole('group', { name: 'Layers' }).last().getByRole('button').allTextContents();

function studioTest(job, name, body) {
  pageTest(`the studio ${name}`, { path: `build/site/studio.html#${job}` }, async (page) => {
    await page.locator('.toolbar').waitFor();
    await body(page);
  });
}

async function choose(page, label, name, pixels) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: 'image/png', buffer: Buffer.from(await encodePng(pixels)) });
}

const downloadedPicture = async (page, name) => readable(await decodeImage(await downloadOf(page, name)));

/** Where a place on the stage, in fractions of it, lies on the page. */
async function onPage(page, across, down) {
  const { x, y, width, height } = await page.locator('.frame').boundingBox();
  return [x + across * width, y + down * height];
}

studioTest('mockup', "makes a mock-up at the photo's size, and keeps it across a reload", async (page) => {
  await choose(
    page,
    'Choose your photo…',
    'room.png',
    pixelsOf(900, 600, () => GREEN),
  );
  await button(page, 'Export 900 × 600').waitFor();
  const door = await downloadedPicture(page, 'Export 900 × 600');
  equal(
    door.count((color, x, y) => y === 599 && color.join() !== GREEN.join()),
    0,
    'the door is cut off:',
  );
  await button(page, 'Remove').click();

  await choose(
    page,
    'Add a picture or video…',
    '<i>poster.png',
    pixelsOf(30, 20, () => MAGENTA),
  );
  await button(page, '<i>poster.png').waitFor();
  await dragMouse(page, await onPage(page, 0.75, 0.75), await onPage(page, 0.95, 0.95));
  await page.getByRole('radio', { name: 'Mask' }).check();
  for (const point of [
    [0.4, 0.4],
    [0.6, 0.4],
    [0.5, 0.6],
  ])
    await page.mouse.click(...(await onPage(page, ...point)));
  const picture = await downloadedPicture(page, 'Export 900 × 600');
  equal([picture.at(100, 100), picture.at(810, 540), picture.at(450, 270)], [GREEN, MAGENTA, GREEN]);

  await saved(page);
  await page.reload();
  assert.deepEqual((await downloadedPicture(page, 'Export 900 × 600')).data, picture.data);
  await button(page, 'Bring back Door').click();
  await button(page, 'Door').waitFor();
});

studioTest('mockup', 'takes back a removal, and keeps its work when a file is refused', async (page) => {
  await button(page, 'Remove').click();
  await button(page, 'Bring back Door').waitFor();
  await page.keyboard.press('Control+z');
  await button(page, 'Door').waitFor();

  await page.getByText('Layout file', { exact: true }).click();
  const layout = JSON.parse(await downloadOf(page, 'Save layout'));
  layout.layers[0].name = 'Gate';
  const dropLayout = () => dropFile(page, 'mine.json', `() => ${JSON.stringify(JSON.stringify(layout))}`);
  layout.layers[0].opacity = 7;
  await dropLayout();
  await page.getByRole('alert').filter({ hasText: 'layers[0].opacity' }).waitFor();
  await dropFile(page, 'notes.png', () => 'no picture');
  await page.getByRole('alert').filter({ hasText: 'not a picture' }).waitFor();
  equal(await layerNames(page), ['Door']);

  layout.layers[0].opacity = 1;
  await dropLayout();
  await button(page, 'Gate').waitFor();
});

studioTest('projection', 'shows its stage in a window of its own, and crops copies of a layer', async (page) => {
  const [output] = await Promise.all([page.waitForEvent('popup'), button(page, 'Open the output window').click()]);
  await output.evaluate(() => void (globalThis.kit = globalThis.opener.kit));
  const shown = output.locator('canvas');
  await choose(
    page,
    'Replace picture…',
    'halves.png',
    pixelsOf(40, 20, (x) => (x < 20 ? MAGENTA : GREEN)),
  );
  const half = magenta(await looksLike(shown, (bytes) => magenta(bytes) > 0.1, 'the picture'));

  await button(page, 'Duplicate').click();
  await button(page, 'halves.png copy').waitFor();
  await page.getByText('Crop', { exact: true }).click();
  await page.getByRole('slider', { name: 'Right' }).fill('0.6');
  await looksLike(shown, (bytes) => magenta(bytes) > 1.7 * half, 'the cropped copy');
  await choose(
    page,
    'Replace picture…',
    'larger.png',
    pixelsOf(400, 200, () => MAGENTA),
  );
  await button(page, 'larger.png').waitFor();
  equal(await page.getByRole('slider', { name: 'Right' }).inputValue(), '0.6');

  await page.getByLabel('Calibration grid').check();
  await looksLike(shown, (bytes) => magenta(bytes) === 0, 'the grid');
  await output.getByText('Move this window').click();
  await output.waitForFunction(() => document.fullscreenElement);
  await output.close();
  await page.getByLabel('Calibration grid').uncheck();
  await looksLike(page.locator('.pane canvas'), (bytes) => magenta(bytes) > 0.1, 'the picture again');
});

studioTest('straighten', 'straightens a page to its true proportions, or to a paper', async (page) => {
  const sample = await downloadedPicture(page, 'Save the page');
  near(sample.height / sample.width, 1.414, 0.003);
  atLeast(sample.at(9, 9)[2], 200, "the paper's blue");

  const sheet = (x, y) => (x >= 40 && x < 360 && y >= 60 && y < 240 ? MAGENTA : GREEN);
  await choose(page, 'Choose your photo…', 'card.png', pixelsOf(400, 300, sheet));
  await page.getByText('240 × 180 pixels').waitFor();
  await dragMouse(page, await onPage(page, 0.2, 0.2), await onPage(page, 0.3, 0.2));
  await dragMouse(page, await onPage(page, 0.8, 0.2), await onPage(page, 0.7, 0.2));
  await page.getByText('only an estimate').waitFor();
  await page.getByLabel('Paper').selectOption('a5');
  await page.getByLabel('Resolution').selectOption('150');
  assert.ok(await page.getByText('only an estimate').isHidden());
  const picture = await downloadedPicture(page, 'Save the page');
  equal([Math.max(picture.width, picture.height), picture.at(400, 400)], [1240, MAGENTA]);
});

for (const [job, label, file, share] of [
  ['mockup', 'Add a picture or video…', 'mock-up.json', 0.06],
  ['projection', 'Replace picture…', 'projection.json', 0.1],
]) {
  studioTest(job, `has a snippet that shows a saved ${job}`, async (page) => {
    await choose(
      page,
      label,
      'poster.png',
      pixelsOf(30, 20, () => MAGENTA),
    );
    await button(page, 'poster.png').waitFor();
    await page.getByText('Layout file', { exact: true }).click();
    await embed(page, 'loadLayout', { [file]: await downloadOf(page, 'Save layout') });
    await looksLike(page.locator('canvas'), (bytes) => magenta(bytes) > share, 'the poster');
  });
}

studioTest('straighten', 'has a snippet that straightens the same page', async (page) => {
  await choose(
    page,
    'Choose your photo…',
    'photo.jpg',
    pixelsOf(400, 300, () => MAGENTA),
  );
  await page.getByText('240 × 180 pixels').waitFor();
  await embed(page, 'rectify', { 'photo.jpg': 'hall.jpg' });
  await looksLike(
    page.locator('canvas[width="240"][height="180"]'),
    (bytes) => shareOf(bytes, (r, g, b) => b - r > 250) > 0.99,
    'the page',
  );
});
