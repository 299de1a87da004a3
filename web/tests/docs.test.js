// Runs the manual's examples as they are printed. Those of one page run in order, each seeing what the others declared.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../tasks/shell.js';
import { elementTest, FOLDER, mount } from './support/elements.js';

const blocksOf = (page, language) =>
  Array.from(
    readFileSync(join(root, page), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
    ([, code]) => code,
  );

/** Imports become calls, and a result in a comment becomes a check. */
const runnable = (code) =>
  code
    .replace(/^import (\{.*\}) from ('.*');/gm, 'const $1 = await import($2);')
    .replace(/^(.*); \/\/ (\[[-\d., ]*\])$/gm, 'kit.near($1, $2, 0.01);');

/** What the examples take for granted. */
async function provide() {
  const corners = kit.rectangleQuad(10, 10, 90, 90);
  const { warp } = await kit.openWarp([60, 40], { source: 'door.png' });
  Object.assign(globalThis, await import('mirrorwarp'), {
    canvas: kit.canvasOf(60, 40),
    otherCanvas: kit.canvasOf(60, 40),
    warp,
    layer: warp.layers[0],
    otherWarp: await kit.createWarp(kit.canvasOf(9, 9)),
    scene: await kit.createScene(kit.canvasOf(9, 9)),
    element: document.body.appendChild(kit.canvasOf(20, 10)),
    photo: 'hall.jpg',
    poster: 'door.png',
    corners,
    plantOutline: corners,
    names: new Map([['door.png', 'door']]),
    files: new Map([['door', 'door.png']]),
    save: () => undefined,
    positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
    normals: undefined,
    indices: undefined,
    ...{ x0: 0, y0: 1, x1: 2, y1: 3 },
  });
}

const PAGES = [
  'c-api',
  'cameras',
  'editing',
  'elements',
  'installing',
  'layouts',
  'maths',
  'photos',
  'scenes',
  'surfaces',
  'warps',
];
for (const page of ['README.md', ...PAGES.map((name) => `docs/${name}.md`)]) {
  elementTest(`the examples of ${page} run`, {}, async (browser) => {
    const scripts = blocksOf(page, 'js').map(runnable);
    assert.ok(scripts.length > 0);
    await browser.route('**/oak*', (route) => route.fulfill({ path: join(root, FOLDER, 'door.png') }));
    for (const html of blocksOf(page, 'html')) await mount(browser, html);
    await browser.evaluate(provide);
    await browser.evaluate(`(async () => { ${scripts.join('{\n')} ${'}'.repeat(scripts.length - 1)} })()`);
    for (const json of blocksOf(page, 'json')) {
      await browser.evaluate((text) => globalThis.warp.loadLayout(text, { findSource: () => 'door.png' }), json);
    }
    assert.deepEqual(
      (await browser.evaluate(() => tags.events)).filter((event) => event !== 'load'),
      [],
    );
  });
}

test('the first example of docs/straightening.md writes its page', () => {
  const cwd = join(root, FOLDER);
  copyFileSync(join(cwd, 'hall.jpg'), join(cwd, 'photo.jpg'));
  rmSync(join(cwd, 'page.png'), { force: true });
  execFileSync(process.execPath, ['--input-type=module', '--eval', blocksOf('docs/straightening.md', 'js')[0]], {
    cwd,
  });
  assert.ok(existsSync(join(cwd, 'page.png')));
});
