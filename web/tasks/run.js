// The entry of every npm script. It imports no package before they are installed, so a fresh clone needs no set-up.
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, step, TaskError } from './shell.js';

function installPackages() {
  const wanted = join(root, 'package-lock.json');
  const installed = join(root, 'node_modules/.installed-lock.json');
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return;
  step('Installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  copyFileSync(wanted, installed);
}

/** @type {Record<string, () => Promise<unknown>>} */
const tasks = {
  build: async () => (await import('./build.js')).build(),
  'build:site': async () => {
    const { build, site } = await import('./build.js');
    await build();
    step(`The demos are in ${site}. Any static server can serve that folder, under any path.`);
  },
  start: async () => (await import('./start.js')).start(),
  test: async () => (await import('./test.js')).test(),
  'test:firefox': async () => (await import('./test.js')).testInFirefox(),
  lint: async () => (await import('./lint.js')).lint(),
  format: async () => {
    (await import('./lint.js')).format();
  },
};

try {
  const task = tasks[process.argv[2] ?? ''];
  if (!task) throw new TaskError(`Name a task: ${Object.keys(tasks).join(', ')}.`);
  installPackages();
  await task();
} catch (error) {
  console.error(error instanceof TaskError ? `\n${error.message}` : error);
  process.exitCode = 1;
}
