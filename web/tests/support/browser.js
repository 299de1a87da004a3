// Serves the project and opens it in Chromium. Page-side helpers are the modules of ../page, gathered in `kit`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import sirv from 'sirv';
import { launchChromium } from '../../tasks/browser.js';
import { root } from '../../tasks/shell.js';

const files = sirv(root, { dev: true });
const server = createServer(files).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

export const origin = `http://127.0.0.1:${server.address().port}`;
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A test with a page of its own. It fails if the page throws, or if WebGL complains. */
export function pageTest(name, { path, ...options }, body) {
  test(name, async () => {
    const context = await browser.newContext({
      reducedMotion: 'reduce',
      viewport: { width: 1100, height: 800 },
      ...options,
    });
    try {
      const page = await context.newPage();
      const complaints = [];
      page.on('pageerror', (error) => complaints.push(error.message));
      page.on('console', (message) => /INVALID_|GL_OUT_OF/.test(message.text()) && complaints.push(message.text()));
      await page.goto(`${origin}/${path ?? join('web/tests/page', 'blank.html')}`);
      await page.evaluate(async () => void (globalThis.kit = await import('/web/tests/page/kit.js')));
      await body(page);
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}

/** A test whose body runs in the page, and is given the kit. */
export function inPage(name, body, argument) {
  pageTest(name, {}, (page) => page.evaluate(`(${body})(kit, ${JSON.stringify(argument)})`));
}

export async function dragMouse(page, [x0, y0], [x1, y1], options) {
  await page.mouse.move(x0, y0);
  await page.mouse.down(options);
  await page.mouse.move(x1, y1, { steps: 3 });
  await page.mouse.up(options);
}

/** Real touch input. `touch(type, ...points)` lists every finger that is down. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    await session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
    await page.evaluate(() => kit.frames(2)); // Moves reach the page with its next frame.
  };
}
