// What is done only for speed must leave the picture as it is.
import { inPage } from './support/browser.js';

inPage('many meshes of one small geometry look as they do with a geometry each, in fewer calls', async (kit) => {
  const r = kit.random(31);
  const vector = (low, high) => [r(low, high), r(low, high), r(low, high)];
  const boxes = Array.from({ length: 700 }, () => ({
    position: vector(-3, 3),
    rotation: vector(-180, 180),
    scale: vector(0.1, 0.3).map((size) => (r() < 0.2 ? -size : size)),
    material: { color: vector(0.05, 1), unlit: r() < 0.2, metallic: r(), roughness: r(0.4, 1) },
  }));
  const description = kit.sceneOf({ options: { environment: 'studio' }, mirrors: [kit.floorMirror(5)] });
  const [shared, apart] = [await kit.open(description), await kit.open(description)];
  const pairs = [];
  for (const count of [63, 64, 65, 700]) {
    for (const box of boxes.slice(pairs.length, count)) {
      pairs.push([
        shared.scene.addMesh({ ...box, geometry: shared.geometry }),
        apart.scene.addMesh({ ...box, geometry: apart.scene.createGeometry(kit.cube()) }),
      ]);
    }
    kit.atMost(kit.countUnlike(shared.shoot(), apart.shoot(), 1), 2, `unlike pixels with ${count} meshes`);
  }
  kit.equal(shared.scene.stats.triangles, apart.scene.stats.triangles);
  kit.atMost(shared.scene.stats.drawCalls, 20, 'draw calls');

  for (const mesh of pairs.slice(1).flat()) mesh.remove();
  kit.equal(kit.countUnlike(shared.shoot(), apart.shoot(), 1), 0);
});

inPage("cropping a lone mirror's reflection to its content loses none of it", async (kit) => {
  const boxes = [
    kit.unlit([3, 3, 3], { position: [0, 0.7, 0], scale: [0.4, 1.4, 0.4] }),
    kit.unlit([1, 0.1, 0], { position: [0.6, 0, 0.3], rotation: [20, 30, 0], scale: 0.5 }),
    kit.unlit([0, 1, 0], { position: [-3, -0.3, 1], scale: 0.4 }),
  ];
  const finishes = [
    {},
    { tint: [1, 0.5, 0.5] },
    { roughness: 0.3 },
    { finish: 'invisible' },
    { finish: 'water' },
    { finish: 'water', roughness: 0.25, resolution: 0.5 },
  ];
  for (const [type, sky] of [
    ['perspective', false],
    ['orthographic', false],
    ['perspective', true],
  ]) {
    const description = kit.sceneOf({
      size: [320, 200],
      options: { antialias: true, ...(sky && { sky, environment: 'studio' }) },
      camera: { type },
      boxes,
    });
    const { scene, shoot } = await kit.open(description);
    for (const finish of finishes) {
      const floor = scene.addMirror(kit.floorMirror(6, { ...finish, rippleSpeed: 0 }));
      const cropped = shoot();
      // It faces away, but a second mirror could show anywhere in the first.
      const other = scene.addMirror({ shape: kit.rectangle(1, 1), position: [0, 0, -900], normal: [0, 0, -1] });
      kit.equal(kit.countUnlike(cropped, shoot(), 2), 0, `${type} ${JSON.stringify({ ...finish, sky })}`);
      for (const mirror of [floor, other]) mirror.remove();
    }
    scene.dispose();
  }
});

inPage('a finely divided mesh leaves out what faces away, and looks as its small parts do', async (kit) => {
  const SIDE = 48;
  const corners = [0, 1, SIDE + 2, 0, SIDE + 2, SIDE + 1];
  const positions = Float32Array.from({ length: 3 * (SIDE + 1) ** 2 }, (_, i) => {
    const vertex = Math.floor(i / 3);
    const [around, across] = [vertex % (SIDE + 1), Math.floor(vertex / (SIDE + 1))].map(
      (k) => (2 * Math.PI * k) / SIDE,
    );
    const radius = 1 + 0.4 * Math.cos(across);
    return [radius * Math.sin(around), 0.4 * Math.sin(across), radius * Math.cos(around)][i % 3];
  });
  const indices = Uint16Array.from({ length: 6 * SIDE * SIDE }, (_, i) => {
    const cell = Math.floor(i / 6);
    return cell + Math.floor(cell / SIDE) + corners[i % 6];
  });
  const placements = [
    { position: [-1.5, 1.2, 0], rotation: [40, 0, 20] },
    { position: [1.5, 0.2, 1], rotation: [0, 30, 70], scale: [-1, 2.5, 0.6] },
    { position: [0, 2, -2], rotation: [80, 0, 0], scale: [1, 0, 1] },
  ];
  const draw = async (type, parts) => {
    const description = { options: { environment: 'studio' }, camera: { type }, mirrors: [kit.floorMirror(5)] };
    const { scene, shoot } = await kit.open(kit.sceneOf(description));
    for (let part = 0; part < parts; part++) {
      const own = indices.subarray((part * indices.length) / parts, ((part + 1) * indices.length) / parts);
      const geometry = scene.createGeometry({ positions, indices: own });
      for (const placement of placements) scene.addMesh({ geometry, ...placement });
    }
    return { picture: shoot(), triangles: scene.stats.triangles };
  };
  for (const type of ['perspective', 'orthographic']) {
    const [whole, parted] = [await draw(type, 1), await draw(type, 4)];
    kit.atMost(kit.countUnlike(whole.picture, parted.picture, 1), 2, `unlike pixels, ${type}`);
    kit.atMost(whole.triangles / parted.triangles, 0.85, 'the share of triangles');
  }
});

inPage('a mesh that is only moved is as one that was placed there', async (kit) => {
  const description = kit.sceneOf({ options: { environment: 'studio' }, mirrors: [kit.floorMirror(5)] });
  const offCentre = { ...kit.cube(), positions: kit.cube().positions.map((value) => value + 2) };
  const turned = { rotation: [20, 50, 10], scale: [1, -0.5, 0.7] };
  const position = [-1.5, 1, 0.25];
  const shown = async (first, ...changes) => {
    const { scene, shoot } = await kit.open(description);
    const mesh = scene.addMesh({ geometry: scene.createGeometry(offCentre), ...first });
    for (const change of changes) {
      shoot();
      mesh.set(change);
    }
    await kit.refuses(() => mesh.set({ position: [0, NaN, 0] }), 'position must be finite');
    await kit.refuses(() => mesh.set({ position: [0, 1] }), 'position must be an array of 3');
    const { min, max } = scene.boxOf(mesh);
    return { picture: shoot(), box: [...min, ...max] };
  };
  const alike = (a, b) => {
    kit.equal(kit.countUnlike(a.picture, b.picture, 1), 0);
    kit.near(a.box, b.box, 1e-9);
  };
  const wanted = await shown({ ...turned, position });
  alike(await shown(turned, { position: [3e7, 0, 0] }, { position: [0, 9e14, 0] }, { position }), wanted);
  alike(await shown({ position: [900, 0, 0] }, { position }, turned), wanted);
  const doubled = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 9, 9, 9, 1];
  alike(
    await shown({ matrix: doubled }, { position: [-4, -4, -6] }),
    await shown({ scale: 2, position: [-4, -4, -6] }),
  );
});

inPage('mipmaps are made only as deep as they are read, for a bent picture too', async (kit) => {
  const calls = kit.spyOnWebgl();
  const stripes = kit.paintedCanvas(256, 256, (x) => (x % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
  for (const mesh of [null, { columns: 3, rows: 3 }]) {
    const { layer, shoot } = await kit.openWarp([300, 300], { source: stripes, mesh });
    const levelsFor = (side) => {
      const before = calls(/^framebufferTexture2D$/);
      layer.set({ corners: kit.rectangleQuad(0, 0, side, side) });
      const middle = shoot().at(side >> 1, side >> 1);
      if (side < 256) kit.near(middle, [188, 188, 188, 255], 1);
      return Math.max(calls(/^framebufferTexture2D$/) - before - 1, 0);
    };
    kit.equal([300, 120, 120, 30].map(levelsFor), [0, 2, 0, 2]);
  }
});
