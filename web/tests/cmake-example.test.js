import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from '../tasks/shell.js';
import { compiler } from '../tasks/toolchain.js';
import { pageTest } from './support/browser.js';
import { huesAt } from './support/elements.js';

const { env, cmakeOptions } = compiler();
const quietly = (program, ...args) => String(run(program, args, { env, stdio: ['ignore', 'pipe', 'inherit'] }).stdout);
quietly('cmake', '--build', 'build/release', '--target', 'checker');

test('a project that takes the core in with add_subdirectory gets its target, and none of the modules', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'mirrorwarp-example-'));
  t.after(() => rmSync(folder, { recursive: true }));
  quietly('emcmake', 'cmake', '-S', 'examples/cmake', '-B', folder, ...cmakeOptions);
  const targets = quietly('cmake', '--build', folder, '--target', 'help');
  assert.match(targets, /\bmirrorwarp_core\b/);
  assert.doesNotMatch(targets, /mirrorwarp_module/);
});

pageTest(
  'the C example draws its checkerboard',
  { path: 'build/release/examples/cmake/checker.html' },
  async (page) => {
    await page.waitForFunction(() => globalThis.Module?.calledRun);
    assert.deepEqual(await huesAt(page, [120, 16], [146, 16], [20, 20]), ['red', 'blue', 'none']);
  },
);
