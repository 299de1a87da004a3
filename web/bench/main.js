// Times each case on each of our interfaces and on the peers, and prints a Markdown table.
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import sirv from 'sirv';
import { root } from '../tasks/shell.js';
import { CASES, OURS } from './cases.js';
import { printGarbage } from './garbage.js';
import { writeInputs } from './inputs.js';
import { measure } from './measure.js';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    engines: { type: 'string', default: '' },
    rounds: { type: 'string', default: '5' },
    seed: { type: 'string', default: '1' },
  },
});
const folder = join(root, 'build/bench');

/** Each engine is bundled as its users would, and ours is fetched from dist/ as it is. */
async function bundleEngines() {
  const engines = join(import.meta.dirname, 'engines');
  const outdir = join(folder, 'engines');
  rmSync(outdir, { recursive: true, force: true });
  const published = {
    name: 'published',
    setup(bundler) {
      bundler.onResolve({ filter: /^mirrorwarp/ }, ({ path }) => ({
        path: `/dist/${path.split('/').at(-1)}.js`,
        external: true,
      }));
      // glTF's parser mentions these, and no input makes it load them.
      bundler.onResolve({ filter: /^\.\/extensions\.js$|^node:/ }, ({ path }) => ({ path, external: true }));
    },
  };
  const entryPoints = readdirSync(engines).map((name) => join(engines, name));
  await esbuild.build({ entryPoints, outdir, bundle: true, minify: true, format: 'esm', plugins: [published] });
}

function printRow(name, results) {
  const rounded = (value) => String(Number(value.toPrecision(value < 10 ? 2 : 3)));
  const cell = ({ engine, time, megabytes }) => `${engine} ${rounded(time)} (${megabytes ?? '?'})`;
  const [ours, peers] = [true, false].map((own) => results.filter(({ engine }) => OURS.includes(engine) === own));
  const fastestPeer = Math.min(...peers.map(({ time }) => time));
  const speedUps = peers.length > 0 ? ours.map(({ time }) => rounded(fastestPeer / time)) : [];
  console.log(`| ${name} | ${ours.map(cell).join(', ')} | ${peers.map(cell).join(', ')} | ${speedUps.join(', ')} |`);
}

mkdirSync(join(folder, 'pictures'), { recursive: true });
await Promise.all([bundleEngines(), writeInputs(join(folder, 'inputs'))]);
// Isolation gives the page its finest clock.
const setHeaders = (response) => {
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
};
const server = createServer(sirv(root, { dev: true, setHeaders })).listen(0, '127.0.0.1');
await once(server, 'listening');

console.log(`${cpus().length} × ${cpus()[0].model}. Milliseconds, and in brackets peak megabytes.\n`);
console.log('| Work | mirrorwarp | Peers | Speed-up |\n| --- | --- | --- | --- |');
const url = `http://127.0.0.1:${server.address().port}/web/bench/page/index.html`;
const wanted = new RegExp(options.only, 'i');
try {
  for (const { name, engines, ...work } of CASES.filter((each) => wanted.test(each.name))) {
    const results = await measure({
      url,
      engines: engines.filter((engine) => new RegExp(options.engines).test(engine)),
      work: { ...work, seed: Number(options.seed) },
      rounds: Math.min(Number(options.rounds), work.mostRounds ?? Infinity),
      picturePrefix: join(folder, 'pictures', name.replace(/\W+/g, '-')),
    });
    printRow(name, results);
  }
  if (wanted.test('garbage')) await printGarbage(url);
} finally {
  server.close();
}
