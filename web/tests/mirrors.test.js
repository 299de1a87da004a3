import { inPage } from './support/browser.js';

for (const [where, centre] of [
  ['near the origin', 0],
  ['6,000,000 from it', 6e6],
]) {
  inPage(
    `lit boxes among mirrors of every kind match a ray tracer, ${where}`,
    async (kit, centre) => {
      let reflected = 0;
      for (let seed = 1; seed <= 8; seed++) {
        const description = kit.tangle(kit.random(seed + centre), centre);
        description.options.antialias = seed % 4 === 0;
        const tally = kit.compareWithRayTracer(description, await kit.draw(description));
        kit.atMost(tally.wrong, 0.001 * tally.judged, `the number of wrong pixels for seed ${seed}`);
        reflected += tally.reflected;
      }
      kit.atLeast(reflected, 20000, 'the number of reflected pixels');
    },
    centre,
  );
}

inPage('every camera convention draws the same picture, mirrors included', async (kit) => {
  const math = await kit.loadCameraMath();
  for (const type of ['perspective', 'orthographic']) {
    const description = kit.tangle(kit.random(21));
    Object.assign(description.camera, { type, position: [3, 2, 5] });
    const { scene, shoot } = await kit.open(description);
    const plain = shoot();
    const other = math
      .createCamera({ ...description.camera, forward: 'positiveZ', reversedDepth: true }, description.size)
      .matrices();
    const elsewhere = { position: [9, 9, 9], fov: 10, height: 1 };
    for (const convention of [
      { forward: 'positiveZ' },
      { reversedDepth: true },
      { aspect: 4 / 3, far: type === 'perspective' ? Infinity : 50 },
      { ...elsewhere, view: other.view, projection: Float32Array.from(other.projection), reversedDepth: true },
    ]) {
      scene.camera.set({ ...description.camera, forward: 'negativeZ', reversedDepth: false, ...convention });
      kit.atMost(kit.countUnlike(shoot(), plain, 2), 40, `the difference under ${type} ${Object.keys(convention)}`);
    }

    // A right-handed view under a projection down +Z mirrors the picture, which must not turn faces inside out.
    scene.camera.set({ projection: math.multiply(math.scaling([-1, 1, 1]), other.projection) });
    const flipped = shoot();
    kit.atMost(
      plain.count((color, x, y) => kit.differ(color, flipped.at(plain.width - 1 - x, y), 2)),
      60,
      'the difference when flipped',
    );
  }
});

inPage('an orthographic box turned by three angles draws what the same look-at camera does', async (kit) => {
  const math = await kit.loadCameraMath();
  const description = kit.tangle(kit.random(22));
  const view = math.viewFromAngles([-25, 35, 10], [3, 2, 4]);
  const [up, back] = [1, 2].map((row) => [0, 4, 8].map((i) => view[i + row]));
  Object.assign(description.camera, {
    type: 'orthographic',
    position: [3, 2, 4],
    target: [3, 2, 4].map((x, i) => x - back[i]),
    up,
    height: 6,
  });
  const projection = math.orthographic({ left: -4, right: 4, bottom: -3, top: 3, near: 0.1, far: 40 });
  const tally = kit.compareWithRayTracer(description, await kit.draw({ ...description, camera: { view, projection } }));
  kit.atMost(tally.wrong, 5, 'the number of wrong pixels');
  kit.atLeast(tally.reflected, 1000, 'the number of reflected pixels');
});

inPage('a pole through the floor shows no red in the mirror, and no gap at the contact', async (kit) => {
  for (const antialias of [false, true]) {
    for (const resolution of [undefined, 1, 0.3, 2]) {
      const { scene, shoot } = await kit.open(
        kit.sceneOf({
          options: { antialias, background: [0, 0, 1] },
          boxes: [
            kit.unlit([0, 1, 0], { scale: [1, 3, 1], rotation: [0, 30, 0] }),
            kit.unlit([1, 0, 0], { position: [0, -1, 0], scale: [1.5, 2, 1.5] }),
          ],
          mirrors: [kit.floorMirror(200, { resolution })],
        }),
      );
      for (const type of ['perspective', 'orthographic']) {
        for (let height = 1; height < 6; height += 0.7) {
          scene.camera.set({ type, position: [0, 4 * height, 28], fov: 5, height: 2.5 });
          const picture = shoot();
          const name = `${type} at ${height}, antialias ${antialias}, resolution ${resolution}`;
          kit.equal(
            picture.count(([red]) => red > 0),
            0,
            `red, ${name}`,
          );
          kit.equal(
            picture.count(([, green], x, y) => Math.abs(x - 120) < 30 && Math.abs(y - 90) < 45 && green < 255),
            0,
            `gaps, ${name}`,
          );
        }
      }
      scene.set({ clipping: false });
      kit.atLeast(
        shoot().count(([red]) => red > 0),
        1000,
        'red without clipping',
      );
      scene.dispose();
    }
  }
});

inPage('a flush mirror never lets its wall through, from near and far', async (kit) => {
  for (const [wallSize, resolution] of [[30], [30, 1], [4000]]) {
    const placed = { position: [3.3, 1.7, -2.1], rotation: [12, 25, 7] };
    const math = await kit.loadCameraMath();
    const frame = math.invert(math.viewFromAngles(placed.rotation, placed.position));
    const { scene, shoot } = await kit.open(
      kit.sceneOf({
        size: [120, 90],
        options: { antialias: true, background: [0, 0, 1] },
        boxes: [
          kit.unlit([1, 0, 0], {
            matrix: math.multiply(frame, math.translation([0, 0, -0.1]), math.scaling([wallSize, wallSize, 0.2])),
          }),
        ],
        mirrors: [{ shape: kit.rectangle(20, 20), ...placed, resolution }],
      }),
    );
    const r = kit.random(23);
    for (const distance of [0.3, 1, 5, 40, 400]) {
      for (const slope of [0, 0.02, 1, 8]) {
        const position = [
          ...math.transformPoints(
            frame,
            [slope * r(-1, 1), slope * r(0.5, 1), 1].map((x) => (x * distance) / Math.hypot(slope, 1)),
          ),
        ];
        scene.camera.set({
          position,
          target: placed.position,
          far: 2000,
          fov: Math.min(50 / (1 + 4 * slope), 400 / distance / (1 + slope)),
        });
        kit.equal(
          shoot().count(([red]) => red > 0),
          0,
          `a wall of ${wallSize} from ${distance} at slope ${slope}`,
        );
      }
    }
  }
});

inPage('of two mirrors in one plane the later shows, and tiles leave no cracks', async (kit) => {
  const tiles = Array.from({ length: 64 }, (_, i) => ({
    shape: kit.rectangle(0.7, 0.7),
    rotation: [-90, 0, 0],
    position: [0.7 * (i % 8) - 2.45, 0, 0.7 * (i >> 3) - 2.45],
  }));
  const description = kit.sceneOf({
    options: { antialias: true, background: [1, 1, 1] },
    boxes: [kit.unlit([1, 0, 0], { position: [0, -2, 0], scale: [40, 1, 40] })],
    mirrors: [...tiles, kit.floorMirror(1.3, { tint: [0, 1, 0] })],
    camera: { position: [1, 3, 2], fov: 45 },
  });
  const { scene, shoot } = await kit.open(description);
  kit.equal(kit.compareWithRayTracer(description, shoot()).wrong, 0);
  kit.equal(scene.stats.passes, 3);
});

inPage('an eye that sweeps through the plane sees no flash', async (kit) => {
  for (const resolution of [undefined, 1]) {
    for (const height of [0.05, 0.001, 0, -0.001]) {
      const r = kit.random(24);
      const description = kit.sceneOf({
        boxes: Array.from({ length: 12 }, () =>
          kit.unlit([r(), r(), r()], { position: [r(-2, 2), r(0, 1.5), r(-2, 2)], rotation: [r(0, 90), r(0, 90), 0] }),
        ),
        mirrors: [kit.floorMirror(30, { resolution })],
        camera: { position: [0, height, 6], target: [0, 0.2, 0], near: 0.001, far: 50 },
      });
      kit.atMost(
        kit.compareWithRayTracer(description, await kit.draw(description)).wrong,
        3,
        `wrong pixels at ${height}, resolution ${resolution}`,
      );
    }
  }
});

inPage('facing mirrors show one more image for each bounce, past the far plane too', async (kit) => {
  for (const resolution of [undefined, 1]) {
    const { scene, shoot } = await kit.open(
      kit.sceneOf({
        size: [1200, 20],
        options: { background: [0, 0, 0], plainColor: [0, 0, 1] },
        boxes: [kit.unlit([1, 0, 0], { position: [2, 0, 0], scale: [0.05, 1, 0.05] })],
        mirrors: [-1, 1].map((side) => ({
          shape: kit.rectangle(6, 6),
          position: [0, 0, side],
          normal: [0, 0, -side],
          resolution,
        })),
        camera: { position: [0, 0, 0.9], target: [0, 0, -1], fov: 140, fovAxis: 'horizontal', far: 3 },
      }),
    );
    for (let maxBounces = 1; maxBounces <= 8; maxBounces++) {
      scene.set({ maxBounces });
      const picture = shoot();
      kit.equal(
        picture.count(([red], x, y) => y === 10 && red > 128 && picture.at(x - 1, y)[0] <= 128),
        maxBounces + 1,
        'images',
      );
      kit.equal(picture.at(600, 10), [0, 0, 255, 255], 'the plain colour');
    }
  }
});

inPage('a drum of mirrors stays within its budget and has no holes', async (kit) => {
  const mirrors = Array.from({ length: 8 }, (_, i) => {
    const [x, z] = [Math.sin((Math.PI * i) / 4), Math.cos((Math.PI * i) / 4)];
    return { shape: kit.rectangle(2.6, 900), position: [3 * x, 0, 3 * z], normal: [-x, 0, -z] };
  });
  const { scene, shoot } = await kit.open(
    kit.sceneOf({
      options: { background: 'transparent', maxBounces: 12, maxPasses: 20 },
      mirrors,
      camera: { position: [0.4, 0, 1], target: [0, 0, -3] },
    }),
  );
  kit.equal(
    shoot().count(([, , , alpha]) => alpha < 255),
    0,
  );
  kit.equal(scene.stats.passes, 21);
});

inPage('a frame drawn as 2 × 2 tiles equals the whole', async (kit) => {
  const description = kit.tangle(kit.random(25));
  description.camera.type = 'perspective';
  const whole = await kit.draw(description);
  const fov = (360 / Math.PI) * Math.atan(Math.tan((description.camera.fov * Math.PI) / 360) / 2);
  for (const [column, row] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]) {
    const tile = await kit.draw({
      ...description,
      size: [120, 90],
      camera: { ...description.camera, fov, shift: [0.5 - column, row - 0.5] },
    });
    kit.atMost(
      tile.count((color, x, y) => kit.differ(color, whole.at(x + 120 * column, y + 90 * row), 1)),
      12,
      'the difference',
    );
  }
});

inPage('a grey ramp and a very bright patch have the same colours in the mirror, both ways', async (kit) => {
  const colors = [...[0.002, 0.02, 0.1, 0.3, 0.6, 0.9].map((grey) => [grey, grey, grey]), [30, 9, 2]];
  for (const toneMapping of ['none', 'neutral']) {
    for (const resolution of [undefined, 0.5, 1, 4]) {
      const { scene, shoot } = await kit.open(
        kit.sceneOf({
          options: { toneMapping, antialias: true, background: [0.9, 0.5, 0.01] },
          boxes: colors.map((color, i) => kit.unlit(color, { position: [i - 3, 1, 0] })),
          mirrors: [kit.floorMirror(9, { resolution })],
        }),
      );
      const picture = shoot();
      const at = (point) => picture.at(...scene.camera.project(point));
      colors.forEach((_, i) => kit.equal(at([i - 3, -1, 0.5]), at([i - 3, 1, 0.5])));
      kit.near(at([0, 0, 3]), [...[0.9, 0.5, 0.01].map(kit.encode), 255], 0.6, 'the background');
      const [grey, bright] = toneMapping === 'none' ? [0.3, [1, 1, 1]] : [0.26, [0.998, 0.868, 0.825]];
      kit.near(at([0, 1, 0.5])[0], kit.encode(grey), 1);
      kit.near(at([3, 1, 0.5]).slice(0, 3), bright.map(kit.encode), 1);
      scene.dispose();
    }
  }
});

inPage('both ways of drawing give the same picture, and a coarse texture a blurred one', async (kit) => {
  const description = kit.tangle(kit.random(26));
  const drawnWith = (resolution) =>
    kit.draw({ ...description, mirrors: description.mirrors.map((mirror) => ({ ...mirror, resolution })) });
  const direct = await drawnWith(undefined);
  kit.atMost(kit.countUnlike(await drawnWith(1), direct, 1), 60, 'the difference');
  kit.atLeast(kit.countUnlike(await drawnWith(0.2), direct, 8), 1000, 'the blur');
});

inPage('clipBias keeps that much of what is behind the mirror, both ways', async (kit) => {
  for (const resolution of [undefined, 1]) {
    const { mirrors, shoot } = await kit.open(
      kit.sceneOf({
        boxes: [kit.unlit([1, 0, 0], { position: [0, -0.6, 0], scale: [2, 0.2, 2] })],
        mirrors: [kit.floorMirror(9, { resolution, clipBias: 0.4 })],
      }),
    );
    kit.equal(
      shoot().count(([red]) => red === 255),
      0,
    );
    mirrors[0].set({ clipBias: 0.8 });
    kit.atLeast(
      shoot().count(([red]) => red === 255),
      500,
      'red',
    );
  }
});
