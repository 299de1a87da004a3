// Builds, installs the peers, and runs web/bench with the options that follow `--`.
import { join } from 'node:path';
import { ensureChromium } from './browser.js';
import { build } from './build.js';
import { installPackages } from './packages.js';
import { root, run, step } from './shell.js';

export async function bench() {
  await build();
  ensureChromium();
  const folder = join(root, 'web/bench');
  installPackages(folder);
  step('Measuring');
  run(process.execPath, [join(folder, 'main.js'), ...process.argv.slice(3)]);
}
