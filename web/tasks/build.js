// Builds dist/ (the package) and build/site/ (the demos, with a copy of the package).
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { generateBindings } from './bindings.js';
import { BUNDLING, bundlePackage } from './bundle.js';
import { cmakeBuild } from './cmake.js';
import { root, runPackage, step } from './shell.js';
import { compiler } from './toolchain.js';

const generated = join(root, 'web/lib/generated');
const dist = join(root, 'dist');
export const site = join(root, 'build/site');

/** @type {(folder: string, extension: string) => string[]} */
const filesIn = (folder, extension) => readdirSync(folder).filter((name) => extname(name) === extension);

export function writeBindings() {
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, 'bindings.ts'), generateBindings(compiler().env));
}

async function buildPackage() {
  step('Compiling the core to WebAssembly (the first time, also its system libraries)');
  const modules = join(cmakeBuild('release'), 'modules');

  step('Bundling dist/');
  writeBindings();
  rmSync(dist, { recursive: true, force: true });
  await bundlePackage(modules, dist);
  for (const name of filesIn(modules, '.wasm')) cpSync(join(modules, name), join(dist, name));
  cpSync(join(root, 'node_modules/draco3d/draco_decoder.wasm'), join(dist, 'draco_decoder.wasm'));
  runPackage('tsc', ['--project', 'web/lib']);
}

async function buildSite() {
  step('Bundling the demos');
  const demos = join(root, 'web/demos');
  rmSync(site, { recursive: true, force: true });
  cpSync(dist, join(site, 'mirrorwarp'), { recursive: true, filter: (path) => path !== join(dist, 'types') });
  for (const name of ['.html', '.css', '.svg'].flatMap((extension) => filesIn(demos, extension))) {
    cpSync(join(demos, name), join(site, name));
  }
  await esbuild.build({
    ...BUNDLING,
    entryPoints: filesIn(demos, '.ts').map((name) => join(demos, name)),
    outdir: site,
    plugins: [
      {
        name: 'published-package',
        setup(bundler) {
          bundler.onResolve({ filter: /^mirrorwarp$/ }, () => ({ path: './mirrorwarp/mirrorwarp.js', external: true }));
        },
      },
    ],
  });
}

export async function build() {
  await buildPackage();
  await buildSite();
}
