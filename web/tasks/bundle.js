// Bundles web/lib. Each part that the entry, a scene, a warp or an element loads on first use is bundled by itself: a page then fetches
// one or two files for it, which compress far better than the many small chunks that parts could share.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import * as esbuild from 'esbuild';
import { root } from './shell.js';

const lib = join(root, 'web/lib');

/** @type {esbuild.BuildOptions} */
export const BUNDLING = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' };

/**
 * glTF-Transform and Draco mention Node's modules in code that never runs here, and users' bundlers would look for them.
 * @type {esbuild.Plugin}
 */
const withoutNode = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'nothing', sideEffects: false }));
    bundler.onLoad({ filter: /./, namespace: 'nothing' }, () => ({ contents: '' }));
  },
};

/**
 * glTF-Transform's reader shares a class with its writer, which no page needs.
 * @type {esbuild.Plugin}
 */
const withoutGltfWriter = {
  name: 'without-gltf-writer',
  setup(bundler) {
    bundler.onLoad({ filter: /@gltf-transform[\\/]core[\\/]dist[\\/]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace('return GLTFWriter.write(', 'throw new Error(')
        .replace(/^var WriterContext = class[^]*?^};/m, 'var WriterContext = {};'),
    }));
  },
};

/**
 * Moves the long names of C++ and GL functions out of the scene's loader, which every page fetches, and into the add-ons' linker.
 * @param {string} modules
 * @returns {esbuild.Plugin}
 */
function shortExports(modules) {
  /** @type {Record<string, string>} */
  const shortNames = {};
  const loader = readFileSync(join(modules, 'scene.js'), 'utf8')
    // The wasm has short names of its own for what it exports.
    .replace(/\b\w+\._(_Z\w+)=\w+\.([\w$]+);/g, (_, /** @type {string} */ name, /** @type {string} */ short) => {
      shortNames[name] = short;
      return '';
    })
    .replace(/(?<=\._)(_Z|gl[A-Z])\w+/g, (name) =>
      (shortNames[name] ??= `__${String(Object.keys(shortNames).length)}`).slice(1),
    );
  return {
    name: 'short-exports',
    setup(bundler) {
      bundler.onLoad({ filter: /modules[\\/]scene\.js$/ }, () => ({ contents: loader }));
      bundler.onResolve({ filter: /^add-on-imports$/ }, ({ path }) => ({ path, namespace: path }));
      bundler.onLoad({ filter: /./, namespace: 'add-on-imports' }, () => ({
        contents: JSON.stringify(shortNames),
        loader: 'json',
      }));
    },
  };
}

/** @param {string} path Of a module in web/lib. */
const partOf = (path) =>
  relative(lib, path)
    .replace(/\.[jt]s$/, '')
    .split(sep)
    .join('/');
/** @param {string} part */
const fileOf = (part) => [...new Set(part.split('/'))].join('-');

/**
 * @param {string} modules The folder of Emscripten's loaders.
 * @param {string} outdir
 */
export async function bundlePackage(modules, outdir) {
  // There must be only one MirrorwarpError class.
  const parts = new Set(['mirrorwarp', 'error', 'core', 'elements']);
  /** @type {esbuild.Plugin} */
  const partsStayApart = {
    name: 'parts-stay-apart',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path, importer, kind }) => {
        const part = partOf(resolve(dirname(importer), path));
        if (kind === 'dynamic-import' && /^(mirrorwarp$|warp\/|scene\/|elements\/)/.test(partOf(importer)))
          parts.add(part);
        const apart = kind === 'dynamic-import' ? parts.has(part) : ['mirrorwarp', 'error'].includes(part);
        return apart ? { path: `./${fileOf(part)}.js`, external: true } : undefined;
      });
    },
  };
  for (const part of parts) {
    await esbuild.build({
      ...BUNDLING,
      entryPoints: { [fileOf(part)]: join(lib, `${part}.ts`) },
      chunkNames: `${fileOf(part)}-[name]-[hash]`,
      // Draco mentions these, and webpack mocks them only halfway.
      define: { __filename: 'undefined', __dirname: 'undefined' },
      alias: { 'emscripten-modules': modules },
      plugins: [partsStayApart, withoutNode, withoutGltfWriter, shortExports(modules)],
      outdir,
      splitting: true,
      minify: true,
    });
  }
}
