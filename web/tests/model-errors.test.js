import assert from 'node:assert/strict';
import { Gltf } from './page/gltf.js';
import { inPage, pageTest } from './support/browser.js';

inPage('a damaged model names the cause, and leaves the scene and the GPU as they were', async (kit) => {
  const calls = kit.spyOnWebgl();
  const { scene, shoot } = await kit.exhibit((g) => g.show(g.square(g.unlit([1, 0, 0]))));
  const before = shoot();
  const alive = () => calls(/^create/) - calls(/^delete/);
  const objects = alive();
  const spoilt = async (spoil) => {
    const g = new kit.Gltf();
    g.show(g.square({ emissiveTexture: await g.texture(await kit.quarters()) }));
    return (await spoil(g, g.json, g.json.meshes[0].primitives[0])) ?? g.glb();
  };
  const set = (target, changes) => void Object.assign(target, changes);
  for (const [spoil, words, code = 'damaged_file'] of [
    [(g) => g.glb().slice(0, -30), 'truncated'],
    [(g) => g.glb().slice(0, 9), 'truncated'],
    [(g) => g.files()[0].slice(0, 200), 'truncated'],
    [(g) => [g.files()[0], new File([g.files()[1].slice(0, 40)], 'model.bin')], 'model.bin is truncated'],
    [(g, json) => set(json.accessors[0], { count: 5 }), 'accessors.0 ends past'],
    [(g) => g.files()[0], 'needs model.bin, which is missing', 'load_failed'],
    [(g, json) => set(json, { images: [{ uri: 'wood%20grain.png' }] }), 'needs wood grain.png', 'load_failed'],
    [(g, json) => set(json.images[0], { bufferView: 1 }), 'image 0 of the model is damaged'],
    [(g, json, first) => set(first, { material: 7 }), 'meshes.0.primitives.0.material is 7'],
    [(g, json) => set(json.nodes[0], { children: [-1] }), 'out of range: nodes.0.children.0 is -1'],
    [
      (g, json, first) => set(first, { indices: g.accessor(Uint8Array.of(0, 1, 4), 'SCALAR') }),
      'out of range: it uses vertex 4 of 4',
    ],
    [(g, json, first) => set(first.attributes, { NORMAL: g.accessor([0, 0, 1], 'VEC3') }), 'normals that are too few'],
    [
      (g, json, first) => set(first.attributes, { POSITION: g.accessor(Array(12).fill(NaN), 'VEC3') }),
      'positions that are not finite',
    ],
    [(g, json) => set(json.nodes[0], { children: [0] }), 'cycle of nodes'],
    [(g, json) => set(json.nodes[0], { children: [g.add('nodes', { children: [0] })] }), 'cycle of nodes'],
    [(g, json) => set(json.nodes[0], { scale: 'big' }), 'scale'],
    [
      (g, json) => set(json, { extensionsRequired: ['KHR_texture_basisu'] }),
      'requires KHR_texture_basisu',
      'unsupported_format',
    ],
    [(g, json) => set(json.asset, { version: '1.0' }), 'glTF 2.0', 'unsupported_format'],
    [() => new Blob(['<!doctype html>']), 'not a .glb or .gltf', 'unsupported_format'],
    [
      (g) => void g.add('accessors', { count: 2 ** 30, type: 'VEC3', componentType: 5126 }),
      'at most',
      'limit_exceeded',
    ],
    [(g) => [...g.files(), new File([g.glb()], 'other.glb')], 'model.gltf and other.glb', 'invalid_argument'],
    [() => 5, 'source', 'invalid_argument'],
    [() => '/nothing.glb', '404', 'load_failed'],
  ]) {
    const source = await spoilt(spoil);
    await kit.refuses(() => scene.addModel(source), words, code);
  }
  await kit.refuses(async () => scene.addModel(await spoilt(() => undefined), { scale: NaN }), 'scale');
  kit.equal([kit.countUnlike(shoot(), before), alive()], [0, objects]);
});

inPage('a mesh that is not flat says by how much, and a wrong name is named', async (kit) => {
  const { model } = await kit.exhibit((g) => {
    const POSITION = g.accessor([-1, 1, 0.05, -1, -1, -0.05, 1, -1, 0.05, 1, 1, -0.05], 'VEC3');
    g.show(g.square(undefined, { POSITION }), { name: 'Saddle', scale: [2, 2, 2] });
  });
  await kit.refuses(
    () => model.addMirror('Saddle'),
    "'Saddle' is not flat: it is 0.200 deep, which is 3.54% of its width",
  );
  await kit.refuses(() => model.addMirror('Glass'), "name 'Glass'");
});

inPage('files are found as people really name them', async (kit) => {
  const { scene } = await kit.easel();
  const g = new kit.Gltf();
  g.show(g.square());
  g.uses('KHR_materials_sheen');
  for (const [uri, name] of [
    ['My%20Model.bin', 'my model.BIN'],
    ['data\\100%.bin', '100%.bin'],
    ['./a/caf\u00e9.bin', 'cafe\u0301.bin'],
  ]) {
    const [gltf, bin] = g.files(uri, name);
    const files = [bin, new File(['\ufeff', gltf], 'MODEL.GLTF'), new File(['junk'], '._MODEL.GLTF')];
    kit.equal(scene.boxOf(await scene.addModel(files)).max, [1, 1, 0]);
  }
  const [gltf, bin] = g.files('low/m.bin', 'chair/low/m.bin');
  kit.equal(scene.boxOf(await scene.addModel([new File([], 'chair/high/m.bin'), gltf, bin])).max, [1, 1, 0]);
  await kit.refuses(
    () => scene.addModel([gltf, new File([], 'm.bin'), new File([], 'm.bin')]),
    'several',
    'load_failed',
  );
});

pageTest('a URL brings the files beside it, with progress, and can be aborted', {}, async (page) => {
  const g = new Gltf();
  g.show(g.square());
  for (const file of g.files()) {
    const body = Buffer.from(await file.arrayBuffer());
    await page.route(`**/shop/${file.name}*`, (route) => route.fulfill({ body }));
  }
  const shares = await page.evaluate(async () => {
    const { scene } = await kit.easel();
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await kit.refuses(() => scene.addModel('/shop/model.gltf', options), 'aborted', 'aborted');
    await kit.refuses(() => scene.boxOf(), 'no mesh');

    const done = [];
    await scene.addModel(new URL('/shop/model.gltf?v=2', location), { onProgress: (share) => done.push(share) });
    const late = scene.addModel('/shop/model.gltf');
    scene.dispose();
    await kit.refuses(() => late, 'scene', 'disposed');
    return done;
  });
  assert.deepEqual(shares, shares.toSorted());
  assert.ok(shares[0] < 1 && shares.at(-1) === 1);
});
