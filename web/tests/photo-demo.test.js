import assert from 'node:assert/strict';
import { ObjectLoader } from 'three';
import { near } from './page/checks.js';
import { demoTest, downloadOf, dropFile, embed, looksLike, shareOf } from './support/demos.js';

demoTest(
  'the photo demo finds its own camera, takes a photo and a model, and saves and embeds them',
  'photo',
  async (page) => {
    const status = (hasText) => page.locator('#status', { hasText }).waitFor({ timeout: 120_000 });
    await status('2.00 × 1.40 m');
    const camera = new ObjectLoader().parse(JSON.parse(await downloadOf(page, 'Save camera')));
    near([camera.fov, camera.position.y], [44, 1.546], 1e-4);
    await page.getByLabel('Wall').check();
    await status('1.20 × 0.80 m');
    await page.getByLabel('Floor').check();

    await dropFile(page, '"><b>.png', () => kit.blobOf(kit.paintedCanvas(1200, 900, () => kit.BLUE)));
    await dropFile(page, 'green.glb', async () => (await fetch('/build/test-assets/chair.glb')).blob());
    const isComposite = (bytes) =>
      shareOf(bytes, (r, g, b) => b > 200 && r + g < 50) > 0.2 && shareOf(bytes, (r, g, b) => g > 2 * (r + b)) > 0.02;
    await looksLike(page.locator('#view'), isComposite, 'the model in the photo');
    const png = await downloadOf(page, 'Save picture');
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 900]);

    await embed(page, 'green.glb', { 'green.glb': 'chair.glb', '%22*.png': 'hall.jpg' });
    await looksLike(page.locator('mirror-scene'), isComposite, 'the same, embedded');
  },
  { viewport: { width: 500, height: 500 } },
);
