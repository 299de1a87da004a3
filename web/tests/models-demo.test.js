import assert from 'node:assert/strict';
import { atLeast } from './page/checks.js';
import { PHONE } from './support/browser.js';
import { demoTest, dropFile, isColourful, look, looksLike, shareChanged, shareOf } from './support/demos.js';

demoTest(
  'the viewer switches floors, and takes a dropped model and panorama',
  'models',
  async (page) => {
    const view = page.locator('#view');
    let before = await looksLike(view, isColourful, 'the sculpture');
    for (const floor of ['Mirror', 'Invisible', 'Water']) {
      await page.getByLabel(floor, { exact: true }).check();
      const after = await look(view);
      atLeast(shareChanged(after, before), 0.02, `the change to ${floor}`);
      before = after;
    }

    await dropFile(page, 'broken.glb', () => new Blob(['glTF']));
    await page.locator('#problem', { hasText: 'truncated' }).waitFor();
    await dropFile(page, '<b>green.glb', () => {
      const g = new kit.Gltf();
      g.show(g.square(g.unlit([0, 1, 0])));
      return g.glb();
    });
    await looksLike(view, (bytes) => shareOf(bytes, (r, g, b) => g > 200 && r + b < 100) > 0.05, 'the model');
    assert.equal(await page.locator('#status').textContent(), '<b>green.glb');
    await dropFile(page, 'red.hdr', () => kit.hdr(16, () => [0.7, 0, 0]));
    await looksLike(view, (bytes) => shareOf(bytes, (r, g, b) => r > 200 && g + b < 60) > 0.05, 'the sky');
  },
  { viewport: { width: 800, height: 480 } },
);

demoTest(
  'the viewer keeps its light backdrop on a phone',
  'models',
  async (page) => atLeast((await look(page.locator('#view')))[0], 180, 'the corner'),
  { ...PHONE, deviceScaleFactor: 1 },
);
