// The packed tarball, installed outside the checkout, as its users run it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import sirv from 'sirv';
import * as vite from 'vite';
import webpack from 'webpack';
import { root } from '../tasks/shell.js';
import { hueOf } from './page/pictures.js';
import { writeAssets } from './support/assets.js';
import { serve, withPage } from './support/browser.js';

const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const app = realpathSync(mkdtempSync(join(tmpdir(), 'mirrorwarp-app-')));
const dist = join(app, 'node_modules/mirrorwarp/dist');
const inApp = (program, ...args) => execFileSync(program, args, { cwd: app, encoding: 'utf8' });
after(() => rmSync(app, { recursive: true }));

cpSync(join(root, 'web/tests/app'), app, { recursive: true });
await writeAssets(join(app, 'public'));
writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
inApp('npm', 'pack', '--silent', '--ignore-scripts', root);
inApp(
  'npm',
  'install',
  '--offline',
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
  readdirSync(app).find((name) => name.endsWith('.tgz')),
);

/** Both tags and a worker draw, with nothing refused or fetched from elsewhere. */
function checkApp(url, { worker = true } = {}) {
  return withPage({}, async (page) => {
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
    );
    await page.goto(url);
    assert.deepEqual((await page.evaluate(() => globalThis.outcome)).map(hueOf), ['red', 'green']);
    if (worker) assert.deepEqual((await page.evaluate(() => globalThis.fromWorker())).map(hueOf), ['red', 'green']);
    // The SVG is first tried from a blob: URL, which the strict policy refuses.
    assert.deepEqual(
      faults.filter((fault) => !fault.includes('blob:')),
      [],
    );
  });
}

/** Serves a folder under a sub-path and the strict policy. */
async function strictly(folder) {
  const files = sirv(join(app, folder), { dev: true });
  const origin = await serve((request, response) => {
    response.setHeader('content-security-policy', STRICT_POLICY);
    request.url = request.url.startsWith('/sub/path/') ? request.url.slice('/sub/path'.length) : '/nothing';
    files(request, response);
  });
  return `${origin}/sub/path/`;
}

function copyPage(folder) {
  cpSync(join(app, 'public'), join(app, folder), { recursive: true });
  cpSync(join(app, 'index.html'), join(app, folder, 'index.html'));
}

/** The app as it is written without a bundler or an import map. */
function copyPlainApp(folder, filter) {
  copyPage(folder);
  cpSync(dist, join(app, folder, 'lib'), { recursive: true, filter });
  for (const name of ['main.js', 'worker.js']) {
    const code = readFileSync(join(app, name), 'utf8');
    writeFileSync(join(app, folder, name), code.replace(/'(?:mirrorwarp\/)?(elements|mirrorwarp)'/g, "'./lib/$1.js'"));
  }
}

test('plain module scripts and a worker, under the strict policy', async () => {
  copyPlainApp('plain');
  await checkApp(await strictly('plain'));
});

test('setWasmLocator moves every wasm file, the add-ons and Draco too', async () => {
  copyPlainApp('apart', (path) => !path.endsWith('.wasm'));
  cpSync(dist, join(app, 'apart/moved'), { recursive: true });
  await checkApp(`${await strictly('apart')}?moved`, { worker: false });
});

test('Vite’s development server, with no settings', async () => {
  const server = await vite.createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  try {
    await checkApp((await server.listen()).resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
});

test('a Vite build, under the strict policy', async () => {
  await vite.build({ root: app, base: './', logLevel: 'error', build: { outDir: 'vite' } });
  await checkApp(await strictly('vite'));
});

test('a webpack build, under the strict policy', async () => {
  const stats = await promisify(webpack)({
    mode: 'production',
    context: app,
    entry: './main.js',
    output: { path: join(app, 'webpack') },
    optimization: { minimize: false },
    performance: false,
  });
  assert.equal(stats.toString('errors-warnings'), 'webpack compiled successfully');
  copyPage('webpack');
  await checkApp(await strictly('webpack'));
});

test('on a server, importing does no work, and pictures can be straightened', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    const before = Object.keys(globalThis).join();
    const { instantiate } = WebAssembly;
    let started = 0;
    WebAssembly.instantiate = (...args) => (started++, instantiate(...args));
    const [main] = await Promise.all(['', '/elements', '/core'].map((part) => import('mirrorwarp' + part)));
    await new Promise((resolve) => setImmediate(resolve));
    const idle = [started, Object.keys(globalThis).join() === before];

    const asked = [];
    main.setWasmLocator((name) => (asked.push(name), import.meta.resolve('mirrorwarp/wasm/' + name)));
    const photo = await main.decodeImage(readFileSync('public/door.png'));
    const { data } = await main.rectify(photo, [[9, 9], [90, 9], [90, 90], [9, 90]], { width: 1, height: 1 });
    console.log(JSON.stringify([idle, asked, [...data]]));`;
  assert.deepEqual(JSON.parse(inApp(process.execPath, '--input-type=module', '--eval', script)), [
    [0, true],
    ['image.wasm', 'quad.wasm'],
    [255, 0, 0, 255],
  ]);
});

test('the types resolve, and know both tags', () => {
  writeFileSync(
    join(app, 'typed.ts'),
    `import 'mirrorwarp/elements';
    import type { Quad, Scene } from 'mirrorwarp';
    export { loadCore } from 'mirrorwarp/core';
    export const corners: Quad | null = document.createElement('quad-warp').corners;
    export const scene: Scene | null = document.createElement('mirror-scene').scene;
    // @ts-expect-error
    document.createElement('mirror-scene').autoRotate = 'yes';`,
  );
  inApp(
    join(root, 'node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    'typed.ts',
  );
});
