import assert from 'node:assert/strict';
import { atLeast, atMost } from './page/checks.js';
import { dragMouse } from './support/browser.js';
import {
  demoTest,
  downloadOf,
  dropFile,
  embed,
  fitsAPhone,
  isColourful,
  look,
  looksLike,
  shareChanged,
  shareOf,
} from './support/demos.js';

for (const name of ['index', 'mirror', 'models', 'photo', 'warp', 'studio', 'camera']) fitsAPhone(name);

demoTest('the warp demo’s snippet embeds its corners, and a file’s name stays text', 'warp', async (page) => {
  await looksLike(page.locator('.view').last(), isColourful, 'the door');
  const name = '"><b>#1.png';
  await dropFile(page, name, () => kit.blobOf(kit.paintedCanvas(4, 3, () => [255, 0, 255, 255])));
  await embed(page, '1.png', { [encodeURIComponent(name)]: 'door.png', 'backdrop.jpg': 'hall.jpg' });
  await looksLike(page.locator('quad-warp'), (bytes) => shareOf(bytes, (red) => red > 250) > 0.15, 'the picture');
  assert.equal(await page.locator('b').count(), 0);
});

demoTest(
  'the model demo’s snippet embeds its floor',
  'models',
  async (page) => {
    await page.getByLabel('Water').check();
    await embed(page, /Gyroscope.*floor="water"/, { 'Gyroscope.glb': 'chair.glb' });
    await looksLike(page.locator('mirror-scene'), isColourful, 'the model');
  },
  { viewport: { width: 700, height: 400 } },
);

for (const [name, view] of [
  ['mirror', '#view'],
  ['camera', '#inside'],
]) {
  demoTest(
    `the ${name} demo’s snippet shows what is on screen`,
    name,
    async (page) => {
      await page.addStyleTag({ content: '.badge { display: none }' });
      const shown = await looksLike(page.locator(view), isColourful, 'a scene');
      const { width, height } = await page.locator(view).boundingBox();
      await page.getByText('Embed this').click();
      const meshes = await downloadOf(page, 'Save meshes.json');
      await embed(page, 'scene.camera.set', { 'meshes.json': meshes }, [width, height]);
      await looksLike(page.locator('canvas'), (bytes) => shareChanged(bytes, shown) < 0.02, 'the same scene');
    },
    { viewport: { width: 900, height: 500 } },
  );
}

demoTest('the index shows each demo and leads to it', 'index', async (page) => {
  for (const id of ['mirror', 'models', 'photo', 'warp', 'studio', 'camera'])
    await looksLike(page.locator(`#${id}`), isColourful, id);
  await page.locator('.card', { hasText: 'Camera lab' }).click();
  await page.waitForURL('**/camera.html');
});

demoTest(
  'the mirror demo orbits, and each switch does its job',
  'mirror',
  async (page) => {
    const view = page.locator('#view');
    const passes = async () => parseInt(await page.locator('#stats').textContent());
    const first = await looksLike(view, isColourful, 'the room');
    atLeast(await passes(), 10, 'passes');

    await page.getByLabel('Texture', { exact: true }).check();
    atMost(shareChanged(await look(view), first), 0.002, 'the change from the way of drawing');
    await page.getByLabel('Direct').check();

    const red = (bytes) => shareOf(bytes, (r, g, b) => r > 90 && g < 0.2 * r && b < 0.2 * r);
    await page.getByLabel('Clip at the mirror').uncheck();
    atLeast(red(await look(view)) - red(first), 0.002, 'the red from under the floor');
    await page.getByLabel('Clip at the mirror').check();

    await page.getByLabel('Orthographic').check();
    atLeast(shareChanged(await look(view), first), 0.2, 'the change from the camera type');
    await page.getByLabel('Perspective').check();
    await dragMouse(page, [200, 300], [300, 300]);
    await looksLike(view, (bytes) => shareChanged(bytes, first) > 0.3, 'another side of the room');

    await page.getByLabel('Infinity corridor').check();
    await page.getByLabel('Bounces').fill('12');
    assert.equal(await passes(), 13);
  },
  { viewport: { width: 900, height: 600 } },
);

demoTest('the warp demo takes a dropped picture, and a drag moves it in all three views', 'warp', async (page) => {
  const views = await page.locator('.view').all();
  const teal = (bytes) => shareOf(bytes, (r, g, b) => r < 60 && g > 80 && b > 80);
  const magenta = (bytes) => shareOf(bytes, (r, g, b) => r > 240 && g < 20 && b > 240);
  await looksLike(views[2], (bytes) => teal(bytes) > 0.1, 'the door');

  await dropFile(page, '<b>notes.png', () => new Blob(['no picture']));
  await page.getByRole('alert').filter({ hasText: 'not a picture' }).waitFor();
  atLeast(teal(await look(views[0])), 0.1, 'the door, still');

  await dropFile(page, 'mine.jpg', () =>
    kit.blobOf(
      kit.paintedCanvas(40, 30, () => [255, 0, 255, 255]),
      'image/jpeg',
    ),
  );
  const before = magenta(await looksLike(views[2], (bytes) => magenta(bytes) > 0.15, 'the dropped picture'));
  const { x, y, width, height } = await views[0].boundingBox();
  await dragMouse(page, [x + 0.633 * width, y + 0.235 * height], [x + 0.95 * width, y + 0.05 * height]);
  for (const view of views) atLeast(magenta(await look(view)) - before, 0.08, 'the growth of the picture');
});

demoTest(
  'the camera lab shows live matrices, refuses an impossible camera, and scrubs into the cube',
  'camera',
  async (page) => {
    const matrix = async (name) => (await page.getByRole('table', { name }).locator('td').allTextContents()).join(' ');
    const world = await looksLike(page.locator('#outside'), isColourful, 'the scene');
    const seen = await look(page.locator('#inside'));
    await page.getByLabel('+Z').check();
    await page.getByLabel('Reversed depth').check();
    atMost(shareChanged(await look(page.locator('#inside')), seen), 0.001, 'the change from the conventions');
    await page.getByLabel('Field of view').fill('90');
    assert.equal(await matrix('Projection'), '0.77 0 0 0 0 1.00 0 0 0 0 −1.67 5.33 0 0 1.00 0');

    await page.getByLabel('Near').fill('8');
    assert.equal(await page.getByRole('alert').textContent(), 'near must be less than far');
    await page.getByLabel('Near').fill('2');
    await page.locator('#progress').fill('1');
    assert.equal(await matrix('Applied so far'), '1.00 0 0 −3.00 0 1.00 0 −2.40 0 0 1.00 −3.80 0 0 0 1.00');
    await page.locator('#progress').fill('2');
    assert.equal(await matrix('Applied so far'), await matrix('View'));
    await page.locator('#progress').fill('4');
    atLeast(shareChanged(await look(page.locator('#outside')), world), 0.03, 'the change from the journey');
    assert.ok(await page.getByRole('alert').isHidden());
  },
);
