// Damages sound input at random. FUZZ_SCALE=100 runs a hundred times as long.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import * as esbuild from 'esbuild';
import { root } from '../tasks/shell.js';
import { random } from './page/checks.js';
import { inPage } from './support/browser.js';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

test('an attribute’s text gives finite numbers or a MirrorwarpError, and corners survive being written', async () => {
  const entryPoints = [join(root, 'web/lib/elements/values.ts')];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, format: 'esm', write: false });
  const values = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const r = random(5);
  const pick = (list) => list[Math.floor(r(0, list.length))];
  const scraps = [
    ...'0123456789.,; \n%-+e()[]<"−°\u00a0\ud800\0',
    '',
    'e999',
    'px',
    'NaN',
    'auto',
    'constructor',
    '0x1',
  ];
  const counts = { read: 0, refused: 0 };
  for (let i = 0; i < 20_000 * SCALE; i++) {
    const [read, sound] = pick([
      [(text) => values.readCorners(text, [200, 100]), '412,180 69%,21.4px 684,-802 420,871'],
      [(text) => Object.values(values.readOrbit(text, 3)), '30deg 1.2rad 105%'],
      [values.readNumber, '0.5'],
      [values.readAngle, '20deg'],
      [values.readPixels, '640px'],
    ]);
    const text = [...sound];
    for (let k = r(0, 3); k > 0; k--) text.splice(r(0, text.length + 1), r(0, 2), pick(scraps));
    let value;
    try {
      value = read(text.join(''));
    } catch (error) {
      assert.equal(error.code, 'invalid_argument', `${text.join('')}: ${error}`);
      counts.refused++;
      continue;
    }
    counts.read++;
    assert.ok([value].flat(2).every(Number.isFinite), text.join(''));
    if (value.length !== 4) continue;
    const again = values.readCorners(values.writeCorners(value), [1, 1]).flat();
    assert.ok(
      value.flat().every((number, k) => Math.abs(number - again[k]) < 1e-3),
      text.join(''),
    );
  }
  assert.ok(counts.read > 2000 && counts.refused > 2000, JSON.stringify(counts));
});

inPage(
  'a damaged layout loads and draws, or is refused and changes nothing',
  async (kit, rounds) => {
    const text = await (await fetch('/web/tests/layouts/version-1.json')).text();
    const warp = await kit.createWarp(kit.canvasOf(8, 8));
    const r = kit.random(6);
    const pick = (list) => list[Math.floor(r(0, list.length))];
    const scraps = [
      undefined,
      null,
      true,
      0,
      -1,
      0.5,
      17,
      1e14,
      1e308,
      2 ** 31,
      '',
      'add',
      '__proto__',
      [],
      [[]],
      [1, 2],
      {},
    ];
    const placesIn = (value) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
        : [];
    // Whatever a source has become, nothing is fetched.
    const options = { findSource: () => kit.solid(9, 9, 9, 255), nameSource: () => 'picture' };
    const counts = [0, 0];
    for (let i = 0; i < rounds; i++) {
      const layout = JSON.parse(text);
      for (let k = r(0, 2); k > 0; k--) {
        const [owner, key] = pick(placesIn(layout));
        const [other, otherKey] = pick(placesIn(layout));
        owner[key] = structuredClone(r() < 0.7 ? pick(scraps) : other[otherKey]);
      }
      const damaged = JSON.stringify(layout).slice(0, r() < 0.05 ? r(0, 900) : undefined);
      const before = await warp.saveLayout(options);
      const error = await warp.loadLayout(damaged, options).catch((thrown) => thrown);
      kit.ok(!error || error.name === 'MirrorwarpError', `${error} for ${damaged}`);
      if (error) kit.equal(await warp.saveLayout(options), before, damaged);
      else warp.render();
      counts[Number(Boolean(error))]++;
    }
    kit.atLeast(Math.min(...counts), rounds / 20, 'the rarer of loads and refusals');
  },
  400 * SCALE,
);
