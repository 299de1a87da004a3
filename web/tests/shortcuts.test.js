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
  ];
  const finishes = [{}, { tint: [1, 0.5, 0.5] }, { roughness: 0.3 }, { finish: 'invisible' }, { finish: 'water' }];
  for (const type of ['perspective', 'orthographic']) {
    const description = kit.sceneOf({ size: [320, 200], options: { antialias: true }, camera: { type }, boxes });
    const { scene, shoot } = await kit.open(description);
    for (const finish of finishes) {
      const floor = scene.addMirror(kit.floorMirror(6, { ...finish, rippleSpeed: 0 }));
      const cropped = shoot();
      // It faces away, but a second mirror could show anywhere in the first.
      const other = scene.addMirror({ shape: kit.rectangle(1, 1), position: [0, 0, -900], normal: [0, 0, -1] });
      kit.equal(kit.countUnlike(cropped, shoot(), 2), 0, `${type} ${JSON.stringify(finish)}`);
      for (const mirror of [floor, other]) mirror.remove();
    }
    scene.dispose();
  }
});
