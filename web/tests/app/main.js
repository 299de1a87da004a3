// A user's code, which needs every kind of file in the package. The tests read `outcome`.
import 'mirrorwarp/elements';
import { setWasmLocator } from 'mirrorwarp';

if (location.search === '?moved') setWasmLocator((name) => `moved/${name}`);

const middleOf = ({ width, height, data }) => [
  ...data.subarray(4 * (width * (height >> 1) + (width >> 1))).subarray(0, 3),
];

const outcomeOf = (target, type) =>
  new Promise((resolve, reject) => {
    target.addEventListener(type, resolve);
    target.addEventListener('error', ({ message }) => reject(new Error(message)));
  });

async function fromTag(tag) {
  await outcomeOf(tag, 'load');
  return middleOf(await (tag.warp ?? tag.scene).exportPixels({ width: 16 }));
}

async function fromWorker() {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const canvases = [0, 1].map(() => document.createElement('canvas').transferControlToOffscreen());
  worker.postMessage({ canvases, base: location.href }, canvases);
  return (await outcomeOf(worker, 'message')).data.map(middleOf);
}

globalThis.outcome = Promise.all([...document.querySelectorAll('[width]')].map(fromTag));
globalThis.fromWorker = fromWorker;
