// What is measured. `job` names the function that each engine exports for it, and the rest is that function's input.
// `clock` is `frame` for a finished frame, `script` for the part of it that blocks the page, or `sinceNavigation`.

export const OURS = ['wrapper', 'c', 'element'];

const input = (name) => `/build/bench/inputs/${name}`;
const megapixels = ([width, height]) => `${Number(((width * height) / 1e6).toPrecision(2))} MP`;
const count = (number) => number.toLocaleString('en');

const SMALL = [480, 270];
const MIDDLE = [800, 450];
const LARGE = [1520, 855];

const BULGE = {
  columns: 3,
  rows: 3,
  points: [0, 0.5, 1].flatMap((v) => [0, 0.5, 1].map((u) => [u, u === 0.5 ? 0.08 + 0.84 * v : v])),
};

const scene = (name, engines, more) => ({ name, engines, job: 'scene', clock: 'frame', size: MIDDLE, ...more });
const cold = { clock: 'sinceNavigation', mostRounds: 3 };
const NO_DOM = ['wrapper', 'c', 'opencv'];
const viewers = ['wrapper', 'element', 'three', 'model-viewer'];

export const CASES = [
  ...[SMALL, LARGE].flatMap((size) => [
    scene(`Rough floor, ${megapixels(size)}`, [...OURS, 'babylon'], { size, set: 'product', finish: 'rough' }),
    scene(`Water, ${megapixels(size)}`, [...OURS, 'three'], { size, set: 'product', finish: 'water' }),
  ]),
  ...[1, 8, 64].map((mirrors) =>
    scene(`Mirrors: ${mirrors}`, [...OURS, 'three', 'babylon'], { set: 'facets', mirrors, mostRounds: 3 }),
  ),
  ...[0.02, 1].map((share) =>
    scene(`A mirror on ${100 * share}% of the screen`, [...OURS, 'three', 'babylon'], { set: 'wall', share }),
  ),
  ...[1000, 10_000].flatMap((meshes) =>
    ['script', 'frame'].map((clock) =>
      scene(`${count(meshes)} moving meshes, ${clock}`, [...OURS, 'three', 'three-instanced'], {
        set: 'swarm',
        meshes,
        clock,
      }),
    ),
  ),
  ...[1000, 10_000].map((meshes) =>
    scene(`${count(meshes)} turning meshes, script`, [...OURS, 'three', 'three-instanced'], {
      set: 'swarm',
      meshes,
      turns: true,
      clock: 'script',
    }),
  ),
  ...[20_000, 200_000].map((triangles) =>
    scene(`Ten picks, meshes of ${count(triangles)} triangles`, [...OURS, 'three'], {
      job: 'pick',
      set: 'product',
      triangles,
    }),
  ),
  ...[LARGE, [4800, 2700]].map((still) =>
    scene(`A still, ${megapixels(still)}`, [...OURS, 'three'], { job: 'still', set: 'product', still, mostRounds: 2 }),
  ),
  ...[10, 100].map((copies) =>
    scene(`${copies} skinned models, script`, [...OURS, 'three'], {
      job: 'models',
      model: input('worm.glb'),
      copies,
      clock: 'script',
    }),
  ),

  ...[50, 500].map((thousands) =>
    scene(`First frame, .glb of ${thousands},000 triangles`, viewers, {
      ...cold,
      job: 'viewer',
      model: input(`ball-${thousands}.glb`),
    }),
  ),
  ...[1024, 3200].map((width) =>
    scene(`First frame, .hdr ${count(width)} wide`, viewers, {
      ...cold,
      job: 'viewer',
      model: input('ball-5.glb'),
      environment: input(`sky-${width}.hdr`),
    }),
  ),
  ...[4, 40].map((copies) =>
    scene(`First frame, ${copies} elements`, ['element', 'model-viewer'], {
      ...cold,
      job: 'viewer',
      size: [150, 150],
      model: input('ball-5.glb'),
      copies,
    }),
  ),

  ...[SMALL, LARGE].map((size) => ({
    name: `Dragging a warp, ${megapixels(size)}`,
    engines: [...OURS, 'pixi'],
    job: 'warp',
    clock: 'frame',
    size,
  })),
  ...[SMALL, LARGE].map((size) => ({
    name: `Dragging a bent warp, ${megapixels(size)}`,
    engines: OURS,
    job: 'warp',
    clock: 'frame',
    size,
    mesh: BULGE,
  })),
  ...[1, 16].map((layers) => ({
    name: `720p video on ${layers} layer${layers > 1 ? 's' : ''}`,
    engines: [...OURS, 'pixi'],
    job: 'video',
    clock: 'frame',
    size: [1280, 720],
    layers,
  })),
  ...[
    [3872, 2584],
    [12_248, 8166],
  ].map((size) => ({
    name: `Export, ${megapixels(size)}`,
    engines: [...OURS, 'opencv'],
    job: 'exportWarp',
    clock: 'frame',
    size,
    mostRounds: 2,
  })),
  ...[
    [900, 1270],
    [2850, 4030],
  ].map((size) => ({
    name: `Straightening, ${megapixels(size)}`,
    engines: NO_DOM,
    job: 'straighten',
    clock: 'frame',
    size,
  })),
  ...[LARGE, [4800, 2700]].map((size) => ({
    name: `A warp on the CPU, ${megapixels(size)}`,
    engines: NO_DOM,
    job: 'warpOnCpu',
    clock: 'frame',
    size,
  })),
  ...[100_000, 1_000_000].map((points) => ({
    name: `${count(points)} mapped points`,
    engines: NO_DOM,
    job: 'mapPoints',
    clock: 'frame',
    points,
  })),
];
