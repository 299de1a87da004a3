import { inPage } from './support/browser.js';

inPage(
  'a pole on a rough floor is sharp at the foot and wider above, at any size, under either camera',
  async (kit) => {
    const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const roughness = 0.25;
    for (const type of ['perspective', 'orthographic']) {
      for (const size of [
        [200, 200],
        [330, 330],
        [700, 700],
      ]) {
        const { scene, shoot } = await kit.open(
          kit.sceneOf({
            size,
            options: { background: [0, 0, 0], antialias: true },
            camera: { type, position: [0, 6, 8], target: [0, -1, 0], fov: 30, height: 5 },
            boxes: [kit.unlit([1, 1, 1], { position: [0, 2, 0], scale: [0.2, 4, 0.001] })],
            mirrors: [kit.floorMirror(30, { roughness })],
          }),
        );
        const picture = shoot();
        for (const height of [0.1, 0.8, 1.6]) {
          // The spread of the light across the pole's image, in world units.
          const [middle, y] = scene.camera.project([0, -height, 0]);
          const unit = scene.camera.project([1, -height, 0])[0] - middle;
          let [sum, squares] = [0, 0];
          for (let x = 0; x < size[0]; x++) {
            const light = linear(picture.at(x, y)[0]) / unit;
            [sum, squares] = [sum + light, squares + light * ((x + 0.5 - middle) / unit) ** 2];
          }
          const rise = type === 'perspective' ? (6 + height) / Math.hypot(6 + height, 8) : 7 / Math.hypot(7, 8);
          const wanted = Math.hypot(0.2 / Math.sqrt(12), (1.1 * roughness ** 2 * height) / rise);
          const name = `${type}, ${size[0]} pixels, height ${height}:`;
          kit.near(Math.sqrt(squares / sum) / wanted, 1, 0.15, `the spread, ${name}`);
          kit.near(sum / 0.2, 1, 0.15, `the light, ${name}`);
        }
        scene.dispose();
      }
    }
  },
);

inPage('a coating mixes linear light by Fresnel, and tone mapping comes once, after that', async (kit) => {
  const { scene, see, mirrors, boxes } = await kit.easel(
    { ambient: Math.PI },
    {
      boxes: [kit.unlit([5, 0, 0], { position: [0, 0, 20], scale: [2, 2, 1] })],
      mirrors: [{ shape: kit.rectangle(7, 7) }],
    },
  );
  mirrors[0].set({ reflectivity: 0.1, color: [0, 0.5, 0], tint: [0.8, 1, 1] });
  scene.set({ background: [0, 0, 1] });
  kit.near(
    see([0, 0], [2, 0]),
    [
      [0.4, 0.45, 0, 1],
      [0, 0.45, 0.1, 1],
    ].map((color) => color.map(kit.encode)),
    1,
  );

  scene.set({ toneMapping: 'neutral' });
  boxes[0].set({ material: { color: [20, 8, 3] } });
  mirrors[0].set({ color: [0, 0, 0], tint: [1, 1, 1] });
  const reflected = see([0, 0]);
  boxes[0].set({ material: { color: [2, 0.8, 0.3] }, position: [0, 0, 3] });
  kit.near(reflected, see([0, 0]), 1);

  scene.camera.set({ position: [10, 0, 1] });
  boxes[0].remove();
  const cosine = 1 / Math.hypot(10, 1);
  kit.near(see([0, 0])[0][2], kit.encode(0.1 + 0.9 * (1 - cosine) ** 5), 1);
  mirrors[0].set({ fresnel: false });
  kit.near(see([0, 0])[0][2], kit.encode(0.1), 1);
});

inPage('coated mirrors that are all but perfect nest with sharp ones, and match the ray tracer', async (kit) => {
  for (let seed = 1; seed <= 4; seed++) {
    const description = kit.tangle(kit.random(50 + seed));
    description.options.maxBounces = 3;
    // Tinted mirrors within a coated one leave the background as it is.
    description.options.background = [0, 0, 0];
    const coatings = [{ reflectivity: 0.99999 }, {}, { roughness: 0.001 }, { resolution: 1 }, { rimFade: 1e-6 }];
    description.mirrors.forEach((mirror, i) => Object.assign(mirror, coatings[(i + seed) % 5]));
    const tally = kit.compareWithRayTracer(description, await kit.draw(description));
    kit.atMost(tally.wrong, 0.002 * tally.judged, `the number of wrong pixels for seed ${seed}`);
    kit.atLeast(tally.reflected, 1000, 'the number of reflected pixels');
  }
});

inPage('a flat normal map and ripples of height 0 equal none, and real ones bend the reflection', async (kit) => {
  const description = {
    ...kit.tangle(kit.random(61)),
    mirrors: [kit.floorMirror(9, { position: [0, -2, 0], reflectivity: 0.7 })],
  };
  description.camera.type = 'perspective';
  const { scene, shoot, mirrors } = await kit.open(description);
  const map = async (...color) => scene.createTexture(await kit.solidPng(...color), { normalMap: true });
  const changed = (from, changes) => {
    mirrors[0].set(changes);
    return kit.countUnlike(shoot(), from, 1);
  };
  const plain = shoot();
  kit.equal(changed(plain, { normalMap: await map(128, 128, 255) }), 0);
  const tilted = await map(160, 128, 250);
  kit.atLeast(changed(plain, { normalMap: tilted }), 300, 'the change');
  kit.equal(changed(plain, { normalScale: 0 }), 0);
  mirrors[0].set({ normalScale: 1 });
  tilted.dispose();
  kit.equal(changed(plain, {}), 0);

  mirrors[0].set({ water: true, rippleHeight: 0, rippleSpeed: 0 });
  const calm = shoot();
  kit.equal(changed(calm, { rippleHeight: 1e-9 }), 0);
  kit.atLeast(changed(calm, { rippleHeight: 0.05 }), 300, 'the change');
  await kit.refuses(async () => mirrors[0].set({ texture: await map(1, 2, 3) }), 'texture');
  await kit.refuses(() => mirrors[0].set({ finish: 'matte' }), 'finish');
  await kit.refuses(() => mirrors[0].set({ roughness: 2 }), 'roughness');
});

inPage('a base texture lies upright, stretched over the shape or repeated', async (kit) => {
  const { scene, see, mirrors } = await kit.easel({ ambient: Math.PI }, { mirrors: [{ shape: kit.rectangle(8, 8) }] });
  const texture = await scene.createTexture(
    kit.paintedCanvas(64, 64, (x, y) => (y >= 32 ? kit.BLUE : x < 32 ? kit.RED : kit.GREEN)),
  );
  mirrors[0].set({ reflectivity: 0, color: 'white', texture });
  kit.equal(see([-2, 2], [2, 2], [2, -2]), [kit.RED, kit.GREEN, kit.BLUE]);
  mirrors[0].set({ textureSize: 4 });
  kit.equal(see([-1, 1], [1, 1], [3, 1], [1, 3]), [kit.RED, kit.GREEN, kit.RED, kit.BLUE]);
});

inPage('an invisible floor is only its reflection, which fades with height and toward the rim', async (kit) => {
  const { scene, shoot, mirrors } = await kit.open(
    kit.sceneOf({
      options: { background: [0, 0, 0, 0] },
      camera: { position: [0, 5, 8], target: [0, -1, 0] },
      boxes: [kit.unlit([1, 0, 0], { position: [0, 1.5, 0], scale: [1, 3, 0.01] })],
      mirrors: [kit.floorMirror(8, { finish: 'invisible', shadow: 0, roughness: 0, fadeHeight: 2, fresnel: false })],
    }),
  );
  const at = (...points) => {
    const picture = shoot();
    return points.map((point) => picture.at(...scene.camera.project(point)));
  };
  const heights = [0.2, 1, 2.2];
  const seen = at(...heights.map((height) => [0, -height, 0]));
  kit.near(
    seen.map((color) => color[3]),
    heights.map((height) => 255 * 0.35 * Math.max(1 - height / 2, 0) ** 2),
    3,
  );
  kit.near(seen[0].slice(0, 3), [255, 0, 0], 2);
  kit.equal(at([3, 0, 0]), [[0, 0, 0, 0]]);
  mirrors[0].set({ fade: false, shape: { type: 'circle', radius: 2 } });
  kit.near(
    at([0, 0, 0.5], [0, 0, 1.5]).map((color) => color[3]),
    [89, 45],
    4,
  );
});

inPage('a contact shadow is dark at the foot, fades with distance and height, and is drawn only anew', async (kit) => {
  const { scene, shoot, boxes } = await kit.open(
    kit.sceneOf({
      options: { ambient: Math.PI },
      camera: { position: [0, 3, 6] },
      boxes: [
        kit.unlit([1, 0, 0], { position: [0, 1, 0], scale: 2 }),
        kit.unlit([1, 0, 0], { position: [0, -0.5, 0], scale: [9, 1, 9] }),
      ],
      mirrors: [kit.floorMirror(4, { reflectivity: 0, fresnel: false, color: 'white', shadow: 1, shadowHeight: 1.5 })],
    }),
  );
  const at = (...distances) => {
    const picture = shoot();
    return distances.map((distance) => picture.at(...scene.camera.project([0, 0, 1 + distance]))[1]);
  };
  const [foot, near, far] = at(0.06, 0.25, 1.6);
  kit.ok(foot < 215 && foot < near && near < 250 && far === 255, `${foot}, ${near} and ${far} grow to white`);
  const { drawCalls } = scene.stats;
  kit.equal(at(0.06), [foot]);
  kit.atMost(scene.stats.drawCalls, drawCalls - 10, 'the calls for the same shadow');
  boxes[0].set({ position: [0, 1.6, 0] });
  const [lifted] = at(-1);
  kit.ok(lifted > 150 && lifted < 245, `${lifted} is a lighter shadow`);
  boxes[0].set({ position: [0, 2.6, 0] });
  kit.equal(at(-1), [255]);
});

inPage('water shows what is beneath, tinted by depth, glints, moves, and smears nothing', async (kit) => {
  const { scene, shoot, mirrors } = await kit.open(
    kit.sceneOf({
      options: { background: [0, 0, 0], ambient: Math.PI },
      camera: { position: [0, 6, 3] },
      boxes: [
        kit.unlit([0, 1, 0], { position: [-2, -0.6, 0], scale: [2, 1, 2] }),
        kit.unlit([0, 1, 0], { position: [2, -2.5, 0], scale: [3, 1, 3] }),
        kit.unlit([1, 0, 0], { position: [0, 0.05, 1.5], scale: [20, 0.1, 0.4] }),
      ],
      mirrors: [
        kit.floorMirror(60, {
          finish: 'water',
          color: [0, 0, 0.5],
          reflectivity: 0,
          fresnel: false,
          clarity: 3,
          rippleLength: 1,
          rippleSpeed: 0,
        }),
      ],
    }),
  );
  let picture = shoot();
  const [shallow, deep, open] = [
    [-2, -0.1, 0],
    [2, -2, 0],
    [0, 0, -3],
  ].map((point) => picture.at(...scene.camera.project(point)));
  kit.ok(
    shallow[1] > 235 && deep[1] > 60 && deep[1] < 120 && shallow[2] < deep[2],
    `${shallow} and ${deep} dim with depth`,
  );
  kit.near(open, [0, 0, 188, 255], 1);
  // The red bar is above the water, so it must not be bent into it, and no edge of the canvas may go dark.
  mirrors[0].set({ rippleHeight: 0 });
  const calm = shoot();
  kit.equal(
    picture.count(([red, green, blue], x, y) => red !== calm.at(x, y)[0] || red + green + blue < 150),
    0,
  );

  mirrors[0].set({ rippleHeight: 0.04, reflectivity: 0.05, rippleSpeed: 20 });
  scene.set({ sun: { direction: [0, -6, 3], intensity: 3 } });
  picture = shoot();
  kit.atLeast(
    picture.count((color) => Math.min(...color) > 240),
    10,
    'the number of glints',
  );
  await kit.frames(3);
  kit.atLeast(kit.countUnlike(shoot(), picture, 8), 100, 'the motion');
  scene.dispose();
});

inPage('meshes hide from mirrors or show only there, and pick follows the line of sight', async (kit) => {
  const { scene, see, boxes, mirrors } = await kit.easel(
    {},
    {
      boxes: [
        kit.unlit([1, 0, 0], { position: [3, 0, 0] }),
        kit.unlit([0, 0, 1], { position: [0, 0, -0.5], rotation: [0, 45, 0], scale: [9, 9, 0.001] }),
      ],
      mirrors: [{ shape: kit.rectangle(2, 2), normal: [1, 0, 1] }],
    },
  );
  boxes[1].set({ position: [0, 0, 0], scale: [3, 3, 0] });
  const { RED, BLACK } = kit;
  for (const [visibility, ...wanted] of [
    ['direct', RED, BLACK],
    ['mirrors', BLACK, RED],
    ['nowhere', BLACK, BLACK],
    ['everywhere', RED, RED],
  ]) {
    boxes[0].set({ visibility });
    kit.equal(see([3, 0], [0, 0]), wanted);
    kit.equal(
      [140, 80].map((x) => scene.pick(x, 80).hit?.object === boxes[0]),
      wanted.map((color) => color === RED),
    );
  }
  const {
    hit,
    mirrors: [via, ...more],
  } = scene.pick(80, 76);
  kit.ok(via.object === mirrors[0] && more.length === 0, 'one mirror, in front of its flush wall');
  kit.near([via.point, hit.point, hit.normal, hit.distance], [0, 0.2, 0, 2.5, 0.2, 0, -1, 0, 0, 12.4], 1e-6);
  kit.equal(scene.pick(5, 5), { hit: null, mirrors: [] });
  await kit.refuses(() => scene.pick(NaN, 0), 'x');
});

inPage('a still in tiles equals the whole, through blur, ripples and shadow', async (kit) => {
  for (const finish of ['polished', 'water']) {
    const description = kit.tangle(kit.random(62));
    description.size = [2100, 90];
    description.camera = {
      ...description.camera,
      type: 'perspective',
      fov: 12,
      position: [3, 1, 9],
      target: [0, -2, 0],
    };
    description.mirrors = [
      description.mirrors[1],
      kit.floorMirror(40, { position: [0, -2, 0], finish, reflectivity: 0.8, rippleSpeed: 0 }),
    ];
    const { scene, canvas, shoot } = await kit.open(description);
    const whole = shoot();
    [canvas.width, canvas.height] = [70, 3];
    const shares = [];
    const still = kit.readable(await scene.exportPixels({ width: 2100, onProgress: (done) => shares.push(done) }));
    kit.equal([still.height, shares], [90, [0.5, 1]]);
    kit.atMost(kit.countUnlike(still, whole, 3), 60, `the difference on ${finish}`);
    kit.equal((await createImageBitmap(await scene.exportBlob({ height: 6, type: 'image/jpeg' }))).width, 140);
    await kit.refuses(() => scene.exportPixels({ width: 1e6 }), 'width', 'limit_exceeded');
    scene.dispose();
  }
});

inPage('turning round to face coated mirrors compiles and allocates nothing', async (kit) => {
  const calls = kit.spyOnWebgl();
  const description = kit.tangle(kit.random(63));
  ['polished', 'water', 'invisible'].forEach((finish, i) =>
    Object.assign(description.mirrors[i], { finish, rippleSpeed: 0 }),
  );
  const { scene, shoot } = await kit.open({
    ...description,
    camera: { ...description.camera, position: [0, 50, 0], target: [0, 90, 1] },
  });
  shoot();
  const costs = () => calls(/^(create|compile|link|bufferData|texStorage|texImage|renderbufferStorage)/);
  const before = costs();
  scene.camera.set(description.camera);
  shoot();
  kit.atLeast(scene.stats.passes, 5, 'passes');
  kit.equal(costs(), before);
  scene.dispose();
  kit.equal(calls(/^create/), calls(/^delete/));
});
