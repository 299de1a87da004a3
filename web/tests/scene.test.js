import { inPage } from './support/browser.js';

inPage('a scene with no options is transparent, antialiased and lit', async (kit) => {
  const canvas = kit.canvasOf(100, 100);
  const scene = await kit.createScene(canvas);
  scene.addMesh({ geometry: scene.createGeometry(kit.cube()), rotation: [20, 30, 0], scale: 2 });
  const picture = kit.shoot(scene, canvas);
  kit.equal(picture.at(1, 1), [0, 0, 0, 0]);
  kit.atLeast(
    picture.count(([red]) => red > 200),
    200,
    'the number of bright pixels',
  );
  kit.atLeast(
    picture.count(([, , , alpha]) => alpha > 0 && alpha < 255),
    50,
    'the number of edge pixels',
  );
  kit.equal(scene.stats, { passes: 1, drawCalls: 1, triangles: 12 });
});

inPage('white shows ambient / pi, CSS colours are exact, and missing normals give flat faces', async (kit) => {
  const { scene, boxes, shoot } = await kit.open(
    kit.sceneOf({
      options: { ambient: 1, background: 'rgb(10 20 200 / 50%)' },
      boxes: [{ rotation: [20, 30, 0], scale: [3, -3, 3] }],
    }),
  );
  kit.near(shoot().at(120, 90)[0], kit.encode(1 / Math.PI), 0.6);
  kit.near(shoot().at(0, 0), [10, 20, 200, 128], 1);
  scene.set({ sun: { direction: [-1, -2, -1], intensity: 2 } });
  const smooth = shoot();
  boxes[0].set({ geometry: scene.createGeometry({ ...kit.cube(), normals: undefined }) });
  kit.equal(kit.countUnlike(shoot(), smooth, 1), 0);
  boxes[0].set({ material: { color: ' RebeccaPurple ', unlit: true } });
  kit.equal(shoot().at(120, 90), [102, 51, 153, 255]);
});

inPage('equal meshes are instanced, and those out of sight are culled', async (kit) => {
  const boxes = Array.from({ length: 2000 }, (_, i) => ({
    position: [i < 500 ? 0 : 900, 1, -0.001 * i],
    material: { color: [i / 2000, 0, 0] },
  }));
  const { scene, shoot } = await kit.open(
    kit.sceneOf({ size: [32, 24], boxes, mirrors: [{ shape: kit.rectangle(4, 4), normal: [0, 1, 0] }] }),
  );
  shoot();
  kit.equal(scene.stats, { passes: 2, drawCalls: 3, triangles: 2 * 500 * 12 + 2 });
});

inPage('a geometry with more than 65,535 vertices draws its last triangle', async (kit) => {
  const positions = new Float32Array(3 * 65536);
  positions.set([-1, -1, 0, 1, -1, 0, 0, 1, 0], 3 * 65533);
  const { scene, shoot } = await kit.open(kit.sceneOf({}));
  scene.addMesh({
    geometry: scene.createGeometry({ positions, indices: Uint16Array.of(65533, 65534, 65535) }),
    ...kit.unlit([0, 1, 0]),
  });
  kit.equal(shoot().at(120, 90), [0, 255, 0, 255]);
});

inPage('set keeps what it is not given, also after a matrix', async (kit) => {
  const math = await kit.loadCameraMath();
  const whole = { position: [1, 0.5, 0], rotation: [10, 40, 70], scale: [1, 2, 3] };
  const wanted = await kit.draw(kit.sceneOf({ boxes: [kit.unlit([1, 1, 0], whole)] }));
  const matrix = math.multiply(math.invert(math.viewFromAngles(whole.rotation, [9, 9, 9])), math.scaling(whole.scale));
  const { boxes, shoot } = await kit.open(kit.sceneOf({ boxes: [kit.unlit([1, 0, 0], { matrix })] }));
  boxes[0].set({ position: whole.position, scale: undefined, material: { color: [1, 1, 0] } });
  kit.equal(kit.countUnlike(shoot(), wanted), 0);
});

inPage('bad arguments are named, and the last good state keeps drawing', async (kit) => {
  const {
    scene,
    geometry,
    boxes: [mesh],
    mirrors: [mirror],
    shoot,
  } = await kit.open(kit.tangle(kit.random(31)));
  const before = shoot();
  const circle = { type: 'circle', radius: 1 };
  const foreign = (await kit.open(kit.sceneOf({}))).geometry;
  for (const [call, words, code] of [
    [() => scene.camera.set({ fov: 20, position: [NaN, 0, 0] }), 'position'],
    [() => scene.camera.set({ fov: '50' }), 'fov must be a number'],
    [() => scene.camera.set({ target: [1, 2] }), 'target must be an array of 3 numbers'],
    [() => scene.camera.set({ type: 'fisheye' }), "type must be one of 'perspective', 'orthographic'"],
    [() => scene.camera.set({ position: [0, 5, 0], target: [0, 0, 0], up: [0, 1, 0] }), 'up must not be parallel'],
    [() => scene.camera.set({ position: [1, 1, 1], target: [1, 1, 1] }), 'position must differ from target'],
    [() => scene.camera.set({ near: 500 }), 'near must be less than far'],
    [() => scene.camera.set(null), 'changes'],
    [() => scene.set({ ambient: 3, maxBounces: 1.5 }), 'maxBounces must be a whole number'],
    [() => scene.set({ ambient: 3, maxPasses: 2 ** 32 + 1 }), 'maxPasses must be at most 4096', 'limit_exceeded'],
    [() => scene.set({ ambient: 3, controls: { damping: -1 } }), 'damping'],
    [() => scene.set({ background: 'blurple' }), 'background must be a CSS colour'],
    [() => scene.set({ sun: { direction: [0, 0, 0], intensity: 1 } }), 'sun.direction'],
    [() => scene.createGeometry({ positions: [0, 0, 0] }), 'positions must be a Float32Array'],
    [() => scene.createGeometry({ ...kit.cube(), indices: Uint32Array.of(0, 1, 24) }), 'indices[2] is 24'],
    [() => scene.addMesh({ geometry: foreign }), 'geometry'],
    [() => scene.addMesh(), 'options'],
    [() => scene.addMesh({ geometry, material: { roughness: NaN } }), 'material.roughness'],
    [() => mesh.set({ position: [0, 0, 0], material: { color: [1, NaN, 1] } }), 'material.color'],
    [() => mesh.set({ position: [0, 0, 0], matrix: new Float32Array(16) }), 'matrix'],
    [() => mesh.set({ scale: Infinity }), 'scale'],
    [() => scene.addMirror({}), 'shape'],
    [() => scene.addMirror({ shape: { type: 'star' } }), 'shape.type'],
    [() => scene.addMirror({ shape: { type: 'rectangle', width: 1 } }), 'shape.height'],
    [() => scene.addMirror({ shape: circle, normal: [0, 0, 0] }), 'normal'],
    [() => mirror.set({ position: [0, 0, 0], shape: { type: 'circle', radius: -1 } }), 'shape.radius'],
    [
      () =>
        mirror.set({
          shape: {
            type: 'polygon',
            points: [
              [0, 0],
              [1, 1],
              [1, 0],
              [0, 1],
            ],
          },
        }),
      'crosses itself',
    ],
    [
      () =>
        mirror.set({
          shape: {
            type: 'polygon',
            points: [
              [0, 0],
              [1, 'a'],
              [1, 0],
            ],
          },
        }),
      'shape.points[1]',
    ],
    [() => mirror.set({ shape: circle, resolution: 0 }), 'resolution'],
    [() => kit.createScene(document.body), 'canvas'],
    [() => kit.createScene(kit.paintedCanvas(1, 1, () => [0])), 'WebGL2', 'webgl_failed'],
  ]) {
    await kit.refuses(call, words, code);
  }
  kit.equal(kit.countUnlike(shoot(), before), 0);
});

inPage('stale handles are errors', async (kit) => {
  const { scene, geometry, boxes, mirrors, shoot } = await kit.open(kit.tangle(kit.random(32)));
  const before = shoot();
  geometry.dispose();
  kit.equal(kit.countUnlike(shoot(), before), 0, 'meshes keep their geometry:');
  await kit.refuses(() => scene.addMesh({ geometry }), 'geometry', 'disposed');
  boxes[0].remove();
  mirrors[0].remove();
  await kit.refuses(() => boxes[0].set({ scale: 2 }), 'mesh', 'disposed');
  await kit.refuses(() => mirrors[0].remove(), 'mirror', 'disposed');
  scene.dispose();
  scene.dispose();
  for (const call of [() => scene.render(), () => scene.stats, () => scene.camera.set({}), () => boxes[1].set({})]) {
    await kit.refuses(call, 'scene', 'disposed');
  }
});

inPage('changes schedule one redraw, render takes its place, and an idle scene draws nothing', async (kit) => {
  const calls = kit.spyOnWebgl();
  const { scene, boxes } = await kit.open(kit.sceneOf({ boxes: [{}] }));
  boxes[0].set({ scale: 2 });
  await kit.frames(4);
  kit.equal(calls(/^clear$/), 1);
  scene.camera.set({ fov: 30 });
  scene.render();
  await kit.frames(4);
  kit.equal(calls(/^clear$/), 2);
});

inPage('turning round to face a mirror compiles and allocates nothing', async (kit) => {
  const calls = kit.spyOnWebgl();
  const memory = kit.spyOnWasmMemory();
  const description = kit.tangle(kit.random(33));
  description.mirrors[0].resolution = 1;
  const { scene, shoot } = await kit.open({
    ...description,
    options: { antialias: true },
    camera: { position: [0, 50, 0], target: [0, 90, 1] },
  });
  shoot();
  kit.equal(scene.stats, { passes: 1, drawCalls: 0, triangles: 0 });
  const costs = () => [calls(/^(create|compile|link|bufferData|texStorage|texImage|renderbufferStorage)/), memory()];
  const before = costs();
  scene.camera.set(description.camera);
  shoot();
  kit.atLeast(scene.stats.passes, 5, 'passes');
  kit.equal(costs(), before);
});

inPage('100 resizes and changes leave GL objects and the heap level, and disposal frees all', async (kit) => {
  const calls = kit.spyOnWebgl();
  const memory = kit.spyOnWasmMemory();
  const { scene, canvas, mirrors } = await kit.open(kit.tangle(kit.random(34)));
  const alive = () => calls(/^create/) - calls(/^delete/);
  const churn = (count) => {
    for (let i = 0; i < count; i++) {
      [canvas.width, canvas.height] = [20 + (i % 10), 20 - (i % 5)];
      scene.set({ maxBounces: i % 5, toneMapping: i % 2 ? 'none' : 'neutral' });
      mirrors[1].set({ resolution: i % 2 ? 0.5 : null, shape: kit.rectangle(5, 1 + (i % 10)) });
      const geometry = scene.createGeometry({ positions: new Float32Array(9000) });
      const mesh = scene.addMesh({ geometry });
      scene.render();
      geometry.dispose();
      mesh.remove();
    }
    return [alive(), memory()];
  };
  kit.equal(churn(10), churn(100));
  scene.dispose();
  kit.equal(alive(), 0);
});

inPage(
  'it draws the same on an OffscreenCanvas, in a context without a stencil buffer, and after a lost context',
  async (kit) => {
    const description = kit.tangle(kit.random(35));
    const { canvas, shoot } = await kit.open(description);
    const wanted = shoot();
    kit.equal(
      kit.countUnlike((await kit.open(description, new OffscreenCanvas(...description.size))).shoot(), wanted),
      0,
    );

    const taken = kit.canvasOf(...description.size);
    taken.getContext('webgl2', { antialias: false, depth: false });
    kit.equal(kit.countUnlike((await kit.open(description, taken)).shoot(), wanted), 0);

    await kit.loseAndRestore(canvas, shoot);
    kit.equal(kit.countUnlike(shoot(), wanted), 0);
  },
);

inPage("a camera found from a rug's corners draws a box on it where the true one does", async (kit) => {
  const description = kit.sceneOf({
    camera: { position: [3, 2.5, 4], target: [0.3, 0.2, 0], up: [0.1, 1, 0] },
    boxes: [kit.unlit([1, 0, 0], { position: [0.2, 0.6, 0], scale: [0.8, 1.2, 0.8] })],
    size: [640, 480],
  });
  const { scene, shoot } = await kit.open(description);
  const truth = shoot();
  const corners = [
    [-1.5, -1],
    [1.5, -1],
    [1.5, 1],
    [-1.5, 1],
  ].map(([x, z]) => scene.camera.project([x, 0, z]).slice(0, 2));
  const { camera } = await kit.cameraFromQuad(corners, { imageSize: description.size, width: 3 });
  kit.atLeast(
    truth.count(([red]) => red === 255),
    5000,
    'the box',
  );
  kit.atMost(kit.countUnlike(await kit.draw({ ...description, camera }), truth), 2, 'the difference');
});
