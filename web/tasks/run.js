// The entry of every npm script. It imports no package before they are installed, so a fresh clone needs no set-up.
import { installPackages } from './packages.js';
import { root, step, TaskError } from './shell.js';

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
  bench: async () => (await import('./bench.js')).bench(),
  lint: async () => (await import('./lint.js')).lint(),
  format: async () => {
    (await import('./lint.js')).format();
  },
};

try {
  const task = tasks[process.argv[2] ?? ''];
  if (!task) throw new TaskError(`Name a task: ${Object.keys(tasks).join(', ')}.`);
  installPackages(root);
  await task();
} catch (error) {
  console.error(error instanceof TaskError ? `\n${error.message}` : error);
  process.exitCode = 1;
}
