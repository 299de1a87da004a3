// Runs the C++ tests as wasm under the sanitizers, then the package's tests in Node and Chromium.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium, ensureFirefox } from './browser.js';
import { build } from './build.js';
import { cmakeBuild } from './cmake.js';
import { root, run, step } from './shell.js';

/**
 * Those that are named after `--`, or else all.
 * @param {string[]} prefix Goes before the command.
 * @param {NodeJS.ProcessEnv} env
 */
function runWebTests(prefix, env) {
  step('Testing the package and the demos');
  const folder = join(root, 'web/tests');
  const all = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
  const files = process.argv.length > 3 ? process.argv.slice(3) : all.map((name) => join(folder, name));
  const [program = '', ...args] = [
    ...prefix,
    process.execPath,
    '--test',
    '--test-concurrency=1',
    '--test-reporter=spec',
  ];
  run(program, [...args, ...files], { env });
}

export async function test() {
  step('Building the C++ tests with ASan and UBSan');
  run(process.execPath, [join(cmakeBuild('tests'), 'mirrorwarp_tests.cjs')]);

  await build();
  ensureChromium();
  runWebTests([], process.env);
}

export async function testInFirefox() {
  await build();
  runWebTests(ensureFirefox(), { ...process.env, MIRRORWARP_BROWSER: 'firefox' });
}
