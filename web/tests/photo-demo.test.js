import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ObjectLoader } from 'three';
import { root } from '../tasks/shell.js';
import { near } from './page/checks.js';
import { demoTest, dropFile, looksLike, shareOf } from './support/demos.js';
import { FOLDER } from './support/elements.js';

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await download.path());
}

demoTest(
  'the photo demo finds its own camera, takes a photo and a model, and saves and embeds them',
  'photo',
  async (page) => {
    const status = (hasText) => page.locator('#status', { hasText }).waitFor({ timeout: 120_000 });
    await status('2.00 × 1.40 m');
    const camera = new ObjectLoader().parse(JSON.parse(await saved(page, 'Save camera')));
    near([camera.fov, camera.position.y], [44, 1.546], 1e-4);
    await page.getByLabel('Wall').check();
    await status('1.20 × 0.80 m');
    await page.getByLabel('Floor').check();

    await dropFile(page, '"><b>.png', () => kit.blobOf(kit.paintedCanvas(1200, 900, () => kit.BLUE)));
    await dropFile(page, 'green.glb', async () => (await fetch('/build/test-assets/chair.glb')).blob());
    const isComposite = (bytes) =>
      shareOf(bytes, (r, g, b) => b > 200 && r + g < 50) > 0.2 && shareOf(bytes, (r, g, b) => g > 2 * (r + b)) > 0.02;
    await looksLike(page.locator('#view'), isComposite, 'the model in the photo');
    const png = await saved(page, 'Save picture');
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 900]);

    await page.getByText('Embed this').click();
    const body = await page.locator('.snippet pre', { hasText: 'green.glb' }).textContent();
    await page.route('**/green.glb', (route) => route.fulfill({ path: join(root, FOLDER, 'chair.glb') }));
    await page.route('**/%22*.png', (route) => route.fulfill({ path: join(root, FOLDER, 'hall.jpg') }));
    await page.route('**/embedded.html', (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body }));
    await page.goto(new URL('embedded.html', page.url()).href);
    await page.evaluate(async () => void (globalThis.kit = await import('/web/tests/page/kit.js')));
    await looksLike(page.locator('mirror-scene'), isComposite, 'the same, embedded');
  },
  { viewport: { width: 500, height: 500 } },
);
