// Tests on a page that has both tags, beside the files of ./assets.js.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tasks/shell.js';
import { writeAssets } from './assets.js';
import { pageTest } from './browser.js';

export const FOLDER = 'build/test-assets';
await writeAssets(join(root, FOLDER));
copyFileSync(join(root, 'web/tests/page/blank.html'), join(root, FOLDER, 'blank.html'));

export const DOOR =
  '<quad-warp src="door.png" backdrop="hall.jpg" corners="300,225 900,225 900,675 300,675" width="400"></quad-warp>';
export const CHAIR = '<mirror-scene src="chair.glb" width="200" height="200"></mirror-scene>';
export const withAttributes = (html, attributes) => html.replace(' ', ` ${attributes} `);

/** The page gets `tags`, the helpers of ../page/tags.js. */
export function elementTest(name, options, body) {
  pageTest(name, { path: `${FOLDER}/blank.html`, ...options }, async (page) => {
    await page.evaluate(async () => void (globalThis.tags = await import('/web/tests/page/tags.js')));
    await body(page);
  });
}

export const mount = (page, html) => page.evaluate(async (text) => void (await tags.mount(text)), html);

/** The strongest channel, as 'red', 'green' or 'blue', or else 'none', that the screen shows at each point. */
export async function huesAt(page, ...points) {
  await page.evaluate(() => kit.frames(3));
  const bytes = [...(await page.screenshot())];
  return page.evaluate(
    async ([file, places]) => {
      const screen = kit.read(await createImageBitmap(new Blob([Uint8Array.from(file)])));
      return places.map((place) => kit.hueOf(screen.at(...place.map((value) => value * devicePixelRatio))));
    },
    [bytes, points],
  );
}
