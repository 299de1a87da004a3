import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { loadCore, mw_camera_desc, mw_point3, mw_result } from 'mirrorwarp/core';
import { root } from '../tasks/shell.js';
import { atMost } from './page/checks.js';
import { inPage, pageTest } from './support/browser.js';

test('mirrorwarp/core has every function of the header, and they run in Node', async () => {
  const core = await loadCore();
  const declared = [
    ...readFileSync(join(root, 'src/api/mirrorwarp.h'), 'utf8').matchAll(/^MW_API [^(]*\b(mw_\w+)\(/gm),
  ].map(([, name]) => name);
  assert.deepEqual(
    Object.keys(core)
      .filter((name) => typeof core[name] === 'function')
      .sort(),
    declared.sort(),
  );

  core.scoped(() => {
    const [desc, point] = [core.allocate(mw_camera_desc.size), core.allocate(mw_point3.size)];
    assert.equal(core.mw_camera_defaults(desc), 0);
    assert.equal(core.mw_camera_project(desc, 200, 100, 0, 0, 0, point), 0);
    assert.deepEqual(core.read(mw_point3, point).point.slice(0, 2), [100, 50]);
  });
  assert.equal(mw_result[core.mw_scene_render(99)], 'disposed');
  assert.match(core.string(core.mw_error_message()), /^scene was disposed/);
});

inPage('the example draws encoded bytes through the C functions', async (kit) => {
  const { warpOnce } = await import('/web/examples/core-warp.js');
  const blob = await kit.blobOf(kit.paintedCanvas(2, 1, (x) => [255 * x, 40, 0, 255]));
  const canvas = kit.canvasOf(4, 1);
  await warpOnce(canvas, new Uint8Array(await blob.arrayBuffer()), [3, 0, 1, 0, 1, 1, 3, 1]);
  kit.near(kit.read(canvas).data, [0, 0, 0, 0, 255, 40, 0, 255, 0, 40, 0, 255, 0, 0, 0, 0], 0);
});

for (const [name, budget, firstFrame] of [
  ['scene', 72_000, () => kit.createScene(kit.canvasOf(9, 9), { controls: true }).then((scene) => scene.render())],
  ['warp', 56_000, () => kit.openWarp([9, 9], { source: kit.solid(1, 2, 3, 4) }).then(({ warp }) => warp.render())],
]) {
  pageTest(
    `the first frame of a ${name} fetches only its own module, within ${budget} gzipped bytes`,
    {},
    async (page) => {
      await page.evaluate(firstFrame);
      const urls = await page.evaluate(() =>
        performance.getEntriesByType('resource').map((entry) => new URL(entry.name).pathname),
      );
      const fetched = urls.filter((path) => path.startsWith('/dist/'));
      assert.deepEqual(
        fetched.filter((path) => path.endsWith('.wasm')),
        [`/dist/${name}.wasm`],
      );
      atMost(
        fetched.reduce((sum, path) => sum + gzipSync(readFileSync(join(root, path)), { level: 9 }).length, 0),
        budget,
        'the download',
      );
    },
  );
}

pageTest('a page or a 404 in place of the wasm names the URL, and a later call tries again', {}, async (page) => {
  for (const [status, words] of [
    [404, 'scene.wasm could not be fetched: the server answered 404'],
    [200, 'scene.wasm could not be started as WebAssembly'],
  ]) {
    await page.route('**/scene.wasm', (route) => route.fulfill({ status, body: '<!doctype html>' }), { times: 1 });
    await page.evaluate((words) => kit.refuses(() => kit.createScene(kit.canvasOf(1, 1)), words, 'load_failed'), words);
  }
  assert.equal(await page.evaluate(async () => (await kit.createScene(kit.canvasOf(1, 1))).stats.passes), 0);
});
