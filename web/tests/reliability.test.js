// Long runs, lost contexts and full memory.
import { elementTest } from './support/elements.js';

const inTags = (name, body, argument) =>
  elementTest(name, {}, (page) => page.evaluate(`(${body})(${JSON.stringify(argument)})`));

for (const kind of ['warp', 'scene']) {
  inTags(
    `1,000 cycles of create, load, draw and dispose leave a ${kind}'s heap and GL objects level`,
    async (which) => {
      // A software GPU spends a quarter of a second on each new program's first draw, so it gets only the last frame.
      let rasterises = false;
      const { prototype } = WebGL2RenderingContext;
      for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
        const draw = prototype[name];
        prototype[name] = function (...args) {
          if (rasterises) draw.apply(this, args);
        };
      }
      const calls = kit.spyOnWebgl();
      const memory = kit.spyOnWasmMemory();
      const canvas = kit.canvasOf(4, 4);
      const file = await (await fetch(which === 'warp' ? 'green.png' : 'textured.glb')).blob();
      const cycles = async (count) => {
        for (let i = 0; i < count; i++) {
          rasterises = i === count - 1;
          const drawing = await (which === 'warp'
            ? kit.createWarp(canvas)
            : kit.createScene(canvas, { antialias: false }));
          await (which === 'warp' ? drawing.addLayer({ source: file }) : drawing.addModel(file));
          drawing.render();
          if (rasterises) kit.equal(kit.hueOf(kit.read(canvas).at(2, 2)), 'green');
          drawing.dispose();
        }
        return [calls(/^create/) - calls(/^delete/), memory()];
      };
      const [, heap] = await cycles(3);
      kit.equal(await cycles(1000), [0, heap]);
    },
    kind,
  );
}

inTags('every use of a disposed scene or warp, or of what was in it, is an error', async () => {
  const { warp, layer } = await kit.openWarp([4, 4], { source: 'door.png' });
  const scene = await kit.createScene(kit.canvasOf(4, 4));
  const model = await scene.addModel('chair.glb');
  const loading = [
    warp.addLayer({ source: 'door.png' }),
    scene.addModel('textured.glb'),
    scene.setEnvironment('sky.hdr'),
  ];
  for (const drawing of [warp, scene, warp, scene]) drawing.dispose();
  await Promise.all(
    [
      ...loading.map((promise) => () => promise),
      ...[warp, layer, scene, scene.camera, model].map((object) => () => object.set({})),
      ...[warp, scene].flatMap((drawing) => [() => drawing.render(), () => drawing.exportPixels()]),
      () => layer.corners,
      () => warp.saveLayout(),
      () => model.play(),
      () => scene.pick(1, 1),
    ].map((use) => kit.refuses(use, 'disposed', 'disposed')),
  );
});

inTags('what loads while the context is lost shows once it is back', async () => {
  const [flat, deep] = [kit.canvasOf(20, 20), kit.canvasOf(20, 20)];
  const [warp, scene] = await Promise.all([kit.createWarp(flat), kit.createScene(deep, { sky: true })]);
  const layer = warp.addLayer({ source: 'door.png' });
  await kit.loseAndRestore(flat, () => layer);
  const loads = Promise.all([scene.addModel('textured.glb'), scene.setEnvironment('sky.hdr')]);
  await kit.loseAndRestore(deep, () => loads);
  const hues = (drawing, canvas) => {
    const { at } = kit.shoot(drawing, canvas);
    return [at(10, 10), at(0, 0)].map(kit.hueOf).join();
  };
  await kit.until(() => hues(warp, flat) === 'red,none' && hues(scene, deep) === 'green,red');
});

inTags('an export that a lost context cuts short fails, and works again once that is back', async () => {
  const { warp, canvas: flat } = await kit.openWarp([400, 2], { source: 'green.png' });
  const deep = kit.canvasOf(400, 2);
  const scene = await kit.createScene(deep);
  await scene.addModel('textured.glb');
  for (const [drawing, canvas] of [
    [warp, flat],
    [scene, deep],
  ]) {
    const before = await drawing.exportPixels({ width: 4000 });
    let restored;
    const onProgress = () => (restored ??= kit.loseAndRestore(canvas));
    await kit.refuses(() => drawing.exportPixels({ width: 4000, onProgress }), 'lost', 'webgl_failed');
    await restored;
    let gap;
    for (let attempt = 0; attempt < 60 && gap !== 0; attempt++) {
      await kit.frames(1);
      // Until its pictures are back, a warp refuses.
      gap = await drawing.exportPixels({ width: 4000 }).then((after) => kit.worstGap(after, before), String);
    }
    kit.equal(gap, 0);
  }
});

inTags('running out of memory is an error, and the module goes on working', async () => {
  const canvas = kit.canvasOf(20, 20);
  const scene = await kit.createScene(canvas);
  await scene.addModel('chair.glb');
  await kit.decodeImage(await kit.encodePng(kit.solid(1, 2, 3, 4)));
  const [before, file] = [kit.shoot(scene, canvas), await kit.blobOf(kit.paintedCanvas(1, 1, () => [0, 0, 0, 0]))];
  const large = new Uint8Array(await (await kit.blobOf(kit.canvasOf(3000, 3000))).arrayBuffer());

  kit.limitWasmMemory(2 ** 24);
  // The first is too large to hand over. The second fits once, but the core must copy it.
  for (const megabytes of [27, 9, 9, 9]) {
    const positions = new Float32Array(megabytes * 2 ** 18);
    await kit.refuses(() => scene.createGeometry({ positions }), '', 'out_of_memory');
  }
  await kit.refuses(() => kit.decodeImage(large), 'memory', 'out_of_memory');
  await kit.refuses(() => scene.addModel('large.glb'), 'memory', 'out_of_memory');

  scene.createGeometry({ positions: new Float32Array(9 * 2 ** 15) });
  kit.equal(kit.worstGap(kit.shoot(scene, canvas), before), 0);
  kit.equal((await kit.decodeImage(new Uint8Array(await file.arrayBuffer()))).width, 1);
});

inTags('a model of any size and kind either loads or is refused, and leaves as much room as there was', async () => {
  const scene = await kit.createScene(kit.canvasOf(4, 4));
  (await scene.addModel('chair.glb')).remove();
  kit.limitWasmMemory(2 ** 23);
  /** In blocks of 48 kB. A small allocation that moves may cost one, by splitting a gap. */
  const room = () => {
    const blocks = [];
    try {
      for (;;) blocks.push(scene.createGeometry({ positions: new Float32Array(9 * 1024) }));
    } catch (error) {
      kit.equal(error.code, 'out_of_memory');
    }
    for (const block of blocks) block.dispose();
    return blocks.length;
  };
  const bytes = (g, count, type) => g.accessor(new Uint8Array(count), type);
  const kinds = {
    vertices: (g, n) => g.show({ attributes: { POSITION: bytes(g, 300 * n, 'VEC3') } }),
    indices: (g, n) => g.show(g.square(undefined, {}, { indices: bytes(g, 300 * n, 'SCALAR') })),
    strips: (g, n) => g.show(g.square(undefined, {}, { indices: bytes(g, 50 * n, 'SCALAR'), mode: 5 })),
    nodes(g, n) {
      g.show(g.square());
      for (let i = 0; i < n; i++) g.show(undefined, { mesh: 0 });
    },
    instances(g, n) {
      g.uses('EXT_mesh_gpu_instancing');
      const attributes = { TRANSLATION: g.accessor(new Float32Array(9 * n), 'VEC3') };
      g.show(g.square(), { extensions: { EXT_mesh_gpu_instancing: { attributes } } });
    },
  };
  room(); // It makes the memory grow to its limit.
  const before = room();
  for (const [kind, build] of Object.entries(kinds)) {
    const outcomes = new Set();
    for (let size = 1000; size < 16_000; size = Math.round(1.4 * size)) {
      const gltf = new kit.Gltf();
      build(gltf, size);
      const model = await scene.addModel(gltf.glb()).catch(({ code }) => void outcomes.add(code));
      model?.remove();
      if (model) outcomes.add('loaded');
      kit.atLeast(room(), before - 1, `the room after ${size} ${kind}`);
    }
    kit.equal([...outcomes], ['loaded', 'out_of_memory'], kind);
  }
});
