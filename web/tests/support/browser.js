// Serves the project and opens it in a browser. Page-side helpers are the modules of ../page, gathered in `kit`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import sirv from 'sirv';
import { IN_FIREFOX, launchBrowser } from '../../tasks/browser.js';
import { root } from '../../tasks/shell.js';

const servers = [];
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  for (const server of servers) server.close();
});

/** Starts a server that lasts until the file's tests are done, and returns its origin. */
export async function serve(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export const origin = await serve(sirv(root, { dev: true }));
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Lends `use` a new page. It fails if the page throws, or if WebGL complains. */
export async function withPage(options, use) {
  const context = await browser.newContext({
    reducedMotion: IN_FIREFOX ? null : 'reduce',
    viewport: { width: 1100, height: 800 },
    ...options,
  });
  try {
    const page = await context.newPage();
    const complaints = [];
    // Firefox reports a policy's refusal as if the page had thrown.
    page.on(
      'pageerror',
      ({ message }) => /settings blocked|Same Origin Policy/.test(message) || complaints.push(message),
    );
    page.on('console', (message) => /INVALID_|GL_OUT_OF/.test(message.text()) && complaints.push(message.text()));
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

/** A test with a page of its own. */
export function pageTest(name, { path, chromiumOnly, ...options }, body) {
  // Only Chromium can be told to emulate touch, a pen or a preference for motion. Firefox always prefers less.
  test(name, { skip: IN_FIREFOX && Boolean(chromiumOnly ?? options.hasTouch ?? options.reducedMotion) }, () =>
    withPage(options, async (page) => {
      await page.goto(`${origin}/${path ?? join('web/tests/page', 'blank.html')}`);
      await page.evaluate(async () => void (globalThis.kit = await import('/web/tests/page/kit.js')));
      await body(page);
    }),
  );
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
