// Runs the C++ tests as wasm under the sanitizers, then the package's tests in Node and Chromium.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './browser.js';
import { build } from './build.js';
import { cmakeBuild } from './cmake.js';
import { root, run, step } from './shell.js';

export async function test() {
  step('Building the C++ tests with ASan and UBSan');
  run(process.execPath, [join(cmakeBuild('tests'), 'mirrorwarp_tests.cjs')]);

  await build();
  ensureChromium();
  step('Testing the package and the demos');
  const folder = join(root, 'web/tests');
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, [
    '--test',
    '--test-concurrency=1',
    '--test-reporter=spec',
    ...files.map((name) => join(folder, name)),
  ]);
}
