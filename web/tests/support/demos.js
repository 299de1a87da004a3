import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IN_FIREFOX } from '../../tasks/browser.js';
import { root } from '../../tasks/shell.js';
import { pageTest, PHONE } from './browser.js';
import { FOLDER } from './elements.js';

export const demoTest = (name, page, body, options) =>
  pageTest(name, { path: `build/site/${page}.html`, ...options }, body);

/** A small screenshot of what an element shows, as RGBA bytes. */
export async function look(locator) {
  await locator.page().evaluate(() => kit.frames(2));
  const base64 = (await locator.screenshot()).toString('base64');
  return locator.page().evaluate(async (url) => {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob(), {
      resizeWidth: 96,
      resizeHeight: 96,
      resizeQuality: 'medium',
    });
    return [...kit.read(bitmap).data];
  }, `data:image/png;base64,${base64}`);
}

/** The share of pixels for which `test(red, green, blue, offset)` holds. */
export function shareOf(bytes, test) {
  let count = 0;
  for (let i = 0; i < bytes.length; i += 4) count += Number(test(bytes[i], bytes[i + 1], bytes[i + 2], i));
  return (4 * count) / bytes.length;
}

export const shareChanged = (a, b) =>
  shareOf(
    a,
    (red, green, blue, i) => Math.abs(red - b[i]) + Math.abs(green - b[i + 1]) + Math.abs(blue - b[i + 2]) > 30,
  );

/** Waits, since a page loads its modules and pictures by itself. */
export async function looksLike(locator, test, what) {
  for (let attempt = 0; attempt < 60; attempt++) {
    const bytes = await look(locator);
    if (test(bytes)) return bytes;
  }
  assert.fail(`The page never showed ${what}`);
}

export const isColourful = (bytes) =>
  shareOf(bytes, (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) > 60) > 0.002;

export function fitsAPhone(name) {
  demoTest(
    `${name}.html draws on a phone, without scrolling sideways`,
    name,
    async (page) => {
      await looksLike(page.locator('canvas:visible').last(), isColourful, 'a picture');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      assert.ok(await page.locator('#problem').isHidden());
    },
    { ...PHONE, deviceScaleFactor: 1 },
  );
}

export function dropFile(page, name, makeBlob) {
  return page.evaluate(`(async () => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await (${makeBlob})()], ${JSON.stringify(name)}));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  })()`);
}

/** Presses a button, and returns the bytes of the file that it saves. */
export async function downloadOf(page, name) {
  const press = () => page.getByRole('button', { name, exact: true }).click();
  if (!IN_FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent('download'), press()]);
    return readFileSync(await download.path());
  }
  // Playwright hears of no download in Firefox, so the file is taken from its link.
  await page.evaluate(() => {
    globalThis.saved = new Promise((resolve) => {
      globalThis.HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      };
    });
  });
  await press();
  const base64 = await page.evaluate(async () => (await (await fetch(await globalThis.saved)).bytes()).toBase64());
  return Buffer.from(base64, 'base64');
}

/**
 * Runs the snippet that has these words in a page of its own, beside the package. `files` gives the bytes, or the test
 * asset, for each name that it fetches. `size` replaces that of its canvas.
 */
export async function embed(page, words, files = {}, size = undefined) {
  const code = page.locator('.snippet pre');
  if (!(await code.isVisible())) await page.getByText('Embed this').click();
  let body = await code.filter({ hasText: words }).textContent();
  if (size)
    body = body.replace(/width="\d+" height="\d+"/, `width="${Math.round(size[0])}" height="${Math.round(size[1])}"`);
  for (const [name, file] of Object.entries(files)) {
    const answer = typeof file === 'string' ? { path: join(root, FOLDER, file) } : { body: file };
    await page.route(`**/${name}`, (route) => route.fulfill(answer));
  }
  await page.route('**/embedded.html', (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body }));
  await page.goto(new URL('embedded.html', page.url()).href);
  await page.evaluate(async () => void (globalThis.kit = await import('/web/tests/page/kit.js')));
}
