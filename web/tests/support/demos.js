import assert from 'node:assert/strict';
import { pageTest, PHONE } from './browser.js';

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
