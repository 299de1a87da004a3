import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import draco from 'draco3d';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import assert from 'node:assert/strict';
import { Gltf } from './page/gltf.js';
import { inPage, pageTest } from './support/browser.js';

inPage('nodes compose, and only those of the scene show', async (kit) => {
  const { see, model, scene } = await kit.exhibit((g) => {
    const mesh = g.add('meshes', { primitives: [g.square(g.unlit([1, 0, 0]))] });
    const child = g.add('nodes', { mesh, translation: [4, 0, 0] });
    g.show(undefined, { children: [child], rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2], scale: [0.5, 0.5, 0.5] });
    g.show(undefined, { mesh, matrix: [0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0, 0, -3, 0, 0, 1] });
    g.add('nodes', { mesh });
  });
  kit.equal(see([0, 2], [0, 2.7], [-3, 0], [0, 0]), [kit.RED, kit.BLACK, kit.RED, kit.BLACK]);
  kit.near(Object.values(scene.boxOf(model)), [-3.5, -0.5, 0, 0.5, 2.5, 0], 1e-9);
  kit.equal(scene.stats.drawCalls, 1);
  model.set({ position: [1, -1, 0] });
  kit.equal(see([1, 1], [0, 2]), [kit.RED, kit.BLACK]);
});

inPage('textures follow their samplers, UV sets and transforms, and vertex colours multiply them', async (kit) => {
  const { RED, GREEN, BLUE, WHITE, BLACK } = kit;
  const seen = async (sampler, reference, attributes, ...points) => {
    const { see, scene } = await kit.exhibit(async (g) => {
      const baseColorTexture = await g.texture(await kit.quarters(), { magFilter: 9728, ...sampler }, reference);
      g.uses('KHR_texture_transform');
      g.show(g.square(g.unlit([1, 1, 1], {}, { baseColorTexture }), attributes?.(g)), { scale: [4, 4, 4] });
    });
    const colors = see(...points);
    scene.dispose();
    return colors;
  };
  const transformed = (KHR_texture_transform) => ({ extensions: { KHR_texture_transform } });
  const corners = [
    [-2, 2],
    [2, 2],
    [-2, -2],
    [2, -2],
  ];
  kit.equal(await seen({}, {}, null, ...corners), [RED, GREEN, BLUE, WHITE]);
  for (const [wrapS, ...wanted] of [
    [10497, RED, GREEN],
    [33071, GREEN, GREEN],
    [33648, GREEN, RED],
  ]) {
    kit.equal(await seen({ wrapS }, transformed({ scale: [2, 1] }), null, [1, 2], [3, 2]), wanted);
  }
  // A quarter turn takes (u, v) to (v, -u).
  kit.equal(await seen({}, transformed({ rotation: Math.PI / 2, offset: [0, 1] }), null, ...corners), [
    BLUE,
    RED,
    WHITE,
    GREEN,
  ]);
  const second = (g) => ({
    TEXCOORD_1: g.accessor(Uint8Array.of(200, 50, 200, 50, 200, 50, 200, 50), 'VEC2', { normalized: true }),
  });
  kit.equal(await seen({}, { texCoord: 1 }, second, [-2, -2]), [GREEN]);
  const blue = (g) => ({ COLOR_0: g.accessor(Array(4).fill([0, 0, 1]), 'VEC3') });
  kit.equal(await seen({}, {}, blue, ...corners), [BLACK, BLACK, BLUE, BLUE]);
});

inPage('each map of a lit material does what its factor does', async (kit) => {
  const light = { environment: 'studio', sun: { direction: [0.2, 0, -1], intensity: 1 }, toneMapping: 'neutral' };
  const shade = async (material, options = light) => {
    const { see, scene } = await kit.exhibit(async (g) => {
      g.uses('KHR_materials_emissive_strength');
      g.show(g.square(await material(async (...color) => g.texture(await kit.solidPng(...color)))));
    }, options);
    const [color] = see([0, 0]);
    scene.dispose();
    return color;
  };
  const factors = { baseColorFactor: [0.2158, 1, 0, 1], metallicFactor: 0.2, roughnessFactor: 0.6 };
  const plain = await shade(() => ({ pbrMetallicRoughness: factors }));
  const { see } = await kit.easel(light, {
    boxes: [{ material: { color: [0.2158, 1, 0], metallic: 0.2, roughness: 0.6 } }],
  });
  kit.near(plain, see([0, 0])[0], 1, 'as a plain mesh:');
  const mapped = await shade(async (map) => ({
    pbrMetallicRoughness: { baseColorTexture: await map(128, 255, 0), metallicRoughnessTexture: await map(0, 153, 51) },
    normalTexture: await map(128, 128, 255),
  }));
  kit.near(mapped, plain, 1, 'with maps, a flat normal map among them:');

  const occluded = async (map) => ({ occlusionTexture: { ...(await map(0, 255, 255)), strength: 0.5 } });
  kit.near(await shade(occluded, { ambient: Math.PI }), [188, 188, 188, 255], 1);
  const glowing = async (map) => ({
    emissiveFactor: [0.25, 0.25, 0],
    emissiveTexture: await map(255, 0, 255),
    extensions: { KHR_materials_emissive_strength: { emissiveStrength: 2 } },
  });
  kit.near(await shade(glowing, {}), [188, 0, 0, 255], 1);
});

inPage('normal-mapped, double-sided and negatively scaled quads are lit right at 0, 1 and 2 bounces', async (kit) => {
  const unit = (v) => v.map((x) => x / Math.hypot(...v));
  const toSun = unit([0.6, 0.3, 0.74]);
  const bent = unit([72, 36, 100]);
  for (const tangents of [false, true]) {
    const g = new kit.Gltf();
    const normalTexture = await g.texture(await kit.solidPng(200, 164, 228));
    // Each faces +Z, and shows its map's normal with these signs.
    const quads = [
      [{}, [1, 1, 1]],
      [{ scale: [-1, 1, 1] }, [-1, 1, 1]],
      [{ rotation: [0, 1, 0, 0] }, [1, -1, 1], true],
      [{ scale: [1, -1, -1] }, [-1, 1, 1], true],
      [{ rotation: [0, 1, 0, 0] }, null],
    ];
    quads.forEach(([node, , doubleSided], i) => {
      const material = { normalTexture, doubleSided, pbrMetallicRoughness: { metallicFactor: 0 } };
      const TANGENT = tangents ? g.accessor(Array(4).fill([1, 0, 0, 1]), 'VEC4') : undefined;
      g.show(g.square(material, { TANGENT }), { translation: [0, 3 * i - 6, 0], ...node });
    });
    const { scene, shoot } = await kit.easel({ sun: { direction: toSun.map((x) => -x), intensity: 2 } });
    await scene.addModel(g.glb(), { scale: 0.4 });
    const shape = kit.rectangle(3, 9);
    scene.addMirror({ shape, position: [0, 0, 5], normal: [1, 0, -1] });
    scene.addMirror({ shape, position: [5, 0, 5], normal: [-1, 0, 1] });
    for (const [bounces, from, to] of [
      [0, [0, 0, 3], [0, 0, 0]],
      [1, [2, 0, 5], [0, 0, 5]],
      [2, [5, 0, 9], [5, 0, 5]],
    ]) {
      scene.camera.set({ position: from, target: to });
      const picture = shoot();
      quads.forEach(([, signs], i) => {
        const lit = signs ? bent.reduce((sum, x, axis) => sum + x * signs[axis] * toSun[axis], 0) : 0;
        const [red] = picture.at(80, 80 - 8 * (3 * i - 6));
        kit.near(
          red,
          kit.encode((0.975 * 2 * lit) / Math.PI),
          2,
          `quad ${i}, ${bounces} bounces, tangents ${tangents}:`,
        );
      });
    }
  }
});

inPage('a mask cuts, opaque ignores alpha, and glass shows what is behind it', async (kit) => {
  const { see } = await kit.exhibit(
    (g) => {
      g.uses('KHR_materials_transmission');
      const materials = [
        g.unlit([1, 0, 0, 0.4], { alphaMode: 'MASK' }),
        g.unlit([1, 0, 0, 0.4], { alphaMode: 'MASK', alphaCutoff: 0.3 }),
        g.unlit([1, 0, 0, 0]),
        {
          pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0 },
          extensions: { KHR_materials_transmission: { transmissionFactor: 1 } },
        },
      ];
      materials.forEach((material, i) => g.show(g.square(material), { translation: [2 * i - 3, 0, 0] }));
    },
    { background: [0, 0, 1] },
  );
  const [cut, kept, opaque, glass] = see([-3, 0], [-1, 0], [1, 0], [3, 0]);
  kit.equal([cut, kept, opaque], [kit.BLUE, kit.RED, kit.RED]);
  kit.near(glass, [0, 0, 235, 255], 12);
});

inPage('a blended pane before a mirror, and others seen in it, are in the right order, both ways', async (kit) => {
  const g = new kit.Gltf();
  for (const [color, z] of [
    [[0, 0, 1], 14],
    [[1, 0, 0], 5],
    [[0, 1, 0], 12],
  ]) {
    g.show(g.square(g.unlit([...color, 0.5], { alphaMode: 'BLEND', doubleSided: true })), { translation: [0, 0, z] });
  }
  // The eye meets red, the mirror, red again, green and blue, and each takes half of what is left.
  for (const resolution of [null, 1]) {
    const { scene, see } = await kit.easel({}, { mirrors: [{ shape: kit.rectangle(6, 6), resolution }] });
    await scene.addModel(g.glb());
    kit.near(see([0, 0]), [191, 32, 16, 255], 2);
  }
});

inPage('every primitive mode draws, and missing normals give flat faces', async (kit) => {
  const covered = async (mode, order) => {
    const { shoot, scene } = await kit.exhibit(
      (g) =>
        g.show(g.square({}, { NORMAL: undefined }, { mode, indices: g.accessor(Uint16Array.from(order), 'SCALAR') }), {
          translation: [0.01, 0.01, 0],
        }),
      { environment: 'studio' },
    );
    const count = shoot().count(([red]) => red > 60);
    scene.dispose();
    return count;
  };
  const round = [0, 1, 2, 3];
  kit.near(await Promise.all([0, 1, 2, 3].map((mode) => covered(mode, round))), [4, 80, 160, 120], 2);
  kit.equal(
    [await covered(4, [0, 1, 2, 0, 2, 3]), await covered(5, [0, 1, 3, 2]), await covered(6, round)],
    [1600, 1600, 1600],
  );
});

inPage('skins and morph targets move the picture, the box and what is picked alike', async (kit) => {
  const { see, scene, model } = await kit.exhibit((g) => {
    const joints = [g.show(undefined, { translation: [0, 1, 0] }), g.show()];
    const inverse = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1];
    const skin = g.add('skins', { joints, inverseBindMatrices: g.accessor([inverse(-1), inverse(0)], 'MAT4') });
    // The left edge follows the second joint alone, and the right edge each by half, through a second set.
    const attributes = {
      JOINTS_0: g.accessor(Uint8Array.from(Array(4).fill([1, 99, 0, 0]).flat()), 'VEC4'),
      WEIGHTS_0: g.accessor(
        [1, 1, 0.5, 0.5].map((weight) => [weight, 0, 0, 0]),
        'VEC4',
      ),
      JOINTS_1: g.accessor(new Uint8Array(16), 'VEC4'),
      WEIGHTS_1: g.accessor(
        [0, 0, 0.5, 0.5].map((weight) => [0, 0, weight, 0]),
        'VEC4',
      ),
    };
    const targets = [
      [0, -8, 0],
      [0, 2, 0],
    ].map((step) => ({ POSITION: g.accessor([step, [0, 0, 0], [0, 0, 0], step], 'VEC3') }));
    const primitive = g.square(g.unlit([1, 0, 0]), attributes, { targets });
    const node = g.show(primitive, { name: 'flag', skin, translation: [100, 0, 0], weights: [0, 0.25] });
    g.animate('wave', joints[0], 'translation', [0, 1], [0, 1, 0, 4, 1, 0]);
    g.animate('grow', node, 'weights', [0, 1], [0, 0, 0, 1]);
  });
  const check = (right, top) => {
    kit.near(Object.values(scene.boxOf(model)), [-1, -1, 0, right, top, 0], 1e-6);
    kit.equal(see([right - 0.1, top - 0.1], [right + 0.1, 0], [0, top + 0.1]), [kit.RED, kit.BLACK, kit.BLACK]);
    kit.equal(
      [right - 0.1, right + 0.1].map((x) => scene.pick(80 + 20 * x, 80).hit?.node),
      ['flag', undefined],
    );
  };
  check(1, 1.5);
  model.play({ animation: ['wave', 'grow'] });
  model.pause();
  model.seek(1);
  check(3, 3);
  // Culling must follow the pose too.
  model.set({ position: [-6.5, 0, 0] });
  kit.equal(see([-3.8, 0]), [kit.RED]);
  model.set({ position: [0, 0, 0] });
  model.stop();
  check(1, 1.5);
});

inPage('animations play, loop, end, pause and seek, and a still scene draws nothing', async (kit) => {
  const calls = kit.spyOnWebgl();
  const { scene, model } = await kit.exhibit((g) => {
    const node = g.show(g.square(g.unlit([1, 0, 0])));
    g.animate('slide', node, 'translation', [0, 2], [0, 0, 0, 4, 0, 0]);
    g.animate('jump', node, 'translation', [0, 1, 2], [0, 0, 0, 3, 0, 0, 7, 0, 0], 'STEP');
    g.animate(
      'ease',
      node,
      'translation',
      [0, 2],
      [0, 0, 3, 0, 4, 0].map((x) => [x, 0, 0]),
      'CUBICSPLINE',
    );
  });
  kit.equal(model.animations[1], { name: 'jump', duration: 2 });
  const at = (animation, seconds) => {
    model.play({ animation });
    model.pause();
    model.seek(seconds);
    return scene.boxOf(model).max[0] - 1;
  };
  kit.near([at(0, 0.5), at(0, 2), at(0, 4.5), at('jump', 1.9), at('ease', 1)], [1, 4, 1, 3, 2.75], 1e-6);

  model.play({ animation: 'slide', loop: false, speed: 50 });
  while (model.playing) await kit.frames(1);
  kit.equal([model.time, scene.boxOf(model).max[0]], [2, 5]);
  await kit.frames(3);
  const drawn = calls(/^clear$/);
  await kit.frames(3);
  kit.equal(calls(/^clear$/), drawn);
  model.play();
  kit.equal([model.time, model.playing], [0, true], 'it starts over:');
  await kit.refuses(() => model.play({ animation: 'dance' }), "'slide', 'jump', 'ease'");
  await kit.refuses(() => model.seek(NaN), 'time');
});

inPage('instances, quantised positions and WebP textures draw', async (kit) => {
  const { see, scene } = await kit.exhibit(async (g) => {
    g.json.extensionsRequired = ['EXT_mesh_gpu_instancing', 'KHR_mesh_quantization', 'EXT_texture_webp'];
    const baseColorTexture = await g.texture(
      await kit.blobOf(
        kit.paintedCanvas(4, 4, () => kit.GREEN),
        'image/webp',
      ),
    );
    g.json.textures[0] = { extensions: { EXT_texture_webp: { source: 0 } } };
    const POSITION = g.accessor(Int8Array.of(-128, 127, 0, -127, -127, 0, 127, -127, 0, 127, 127, 0), 'VEC3', {
      normalized: true,
    });
    const attributes = {
      TRANSLATION: g.accessor([-2, 0, 0, 2, 0, 0], 'VEC3'),
      SCALE: g.accessor([1, 1, 1, 0.5, 3, 1], 'VEC3'),
    };
    g.show(g.square(g.unlit([1, 1, 1], {}, { baseColorTexture }), { POSITION }), {
      extensions: { EXT_mesh_gpu_instancing: { attributes } },
    });
  });
  kit.near(see([-2, 0], [0, 0], [2, 2.5], [2.7, 0]), [kit.GREEN, kit.BLACK, kit.GREEN, kit.BLACK], 3);
  kit.equal([scene.stats.drawCalls, scene.boxOf().min[0]], [1, -3]);
});

inPage('punctual lights fall off, keep to their cone, and light other meshes too', async (kit) => {
  for (const [light, middle, aside] of [
    [{ type: 'directional', intensity: 1 }, 1, 1],
    [{ type: 'point', intensity: 4 }, 1, 0.5 * Math.SQRT1_2],
    [{ type: 'point', intensity: 4, range: 2.5 }, 1 - 0.8 ** 4, 0],
    [{ type: 'spot', intensity: 4, spot: { innerConeAngle: 0.3, outerConeAngle: 0.6 } }, 1, 0],
  ]) {
    const { see, scene, geometry } = await kit.exhibit((g) => {
      g.uses('KHR_lights_punctual');
      g.json.extensions = { KHR_lights_punctual: { lights: [{ color: [1, 0, 0], ...light }] } };
      g.show(undefined, { translation: [0, 0, 2], extensions: { KHR_lights_punctual: { light: 0 } } });
    });
    scene.addMesh({ geometry, scale: [8, 8, 0.001], material: { roughness: 1 } });
    const wanted = [middle, aside].map((lit) => [kit.encode((0.97 * lit) / Math.PI), 0, 0, 255]);
    kit.near(see([0, 0], [2, 0]), wanted, 2, light.type);
    scene.dispose();
  }
});

for (const [name, Extension] of [
  ['draco', KHRDracoMeshCompression],
  ['meshopt', EXTMeshoptCompression],
]) {
  pageTest(`a file compressed with ${name} draws, and only it fetches that decoder`, {}, async (page) => {
    const g = new Gltf();
    g.show(g.square(g.unlit([1, 0, 0]), {}, { indices: g.accessor(Uint16Array.of(0, 1, 2, 0, 2, 3), 'SCALAR') }));
    await MeshoptEncoder.ready;
    const io = new NodeIO().registerExtensions([Extension, KHRMaterialsUnlit]).registerDependencies({
      'draco3d.encoder': await draco.createEncoderModule(),
      'meshopt.encoder': MeshoptEncoder,
    });
    const plain = new Uint8Array(await g.glb().arrayBuffer());
    const document = await io.readBinary(plain);
    document.createExtension(Extension).setRequired(true);

    for (const [bytes, decoders] of [
      [plain, []],
      [await io.writeBinary(document), [name]],
    ]) {
      const fetched = await page.evaluate(
        async (list) => {
          const { scene, shoot } = await kit.easel();
          await scene.addModel(new Blob([Uint8Array.from(list)]));
          kit.equal(
            shoot().count(([red]) => red === 255),
            1600,
          );
          return performance
            .getEntriesByType('resource')
            .map((entry) => entry.name)
            .join();
        },
        [...bytes],
      );
      assert.deepEqual([...new Set(fetched.match(/draco|meshopt/g))], decoders);
    }
  });
}

inPage(
  "a model's mirror whose tilt is baked into its vertices reflects about its true plane, and follows",
  async (kit) => {
    const math = await kit.loadCameraMath();
    const placed = { position: [0.5, 0.2, -2], rotation: [-20, 25, 10] };
    const corners = math.transformPoints(
      math.invert(math.viewFromAngles(placed.rotation, placed.position)),
      [-2, 3, 0, -2, -3, 0, 2, -3, 0, 2, 3, 0],
    );
    const description = { ...kit.tangle(kit.random(41)), camera: kit.sceneOf({}).camera, mirrors: [] };
    const g = new kit.Gltf();
    const node = g.show(
      g.square({ name: 'Glass', doubleSided: true }, { POSITION: g.accessor([...corners], 'VEC3') }),
      { name: 'Tür' },
    );
    g.animate('slide', node, 'translation', [0, 1], [0, 0, 0, 1, 0, 0]);
    const { scene, shoot } = await kit.open(description);
    const model = await scene.addModel(g.glb());
    const before = shoot();
    const matches = (x) => {
      const mirrors = [{ shape: kit.rectangle(4, 6), ...placed, position: placed.position.with(0, x) }];
      const tally = kit.compareWithRayTracer({ ...description, mirrors }, shoot());
      kit.atMost(tally.wrong, 3, 'the number of wrong pixels');
      kit.atLeast(tally.reflected, 300, 'the number of reflected pixels');
    };
    for (const name of ['Glass', 'Tür']) {
      const mirror = model.addMirror(name);
      matches(0.5);
      mirror.remove();
      kit.equal(kit.countUnlike(shoot(), before), 0);
    }
    const mirror = model.addMirror('Glass');
    model.seek(1);
    model.set({ position: [0.5, 0, 0] });
    matches(2);
    scene.camera.set({ position: [0, 0, -20], target: [2, 0, -2] });
    kit.ok(scene.pick(120, 90).mirrors[0].object === mirror, 'its back is a mirror too');
    model.remove();
    await kit.refuses(() => mirror.set({ roughness: 0.1 }), 'mirror', 'disposed');
  },
);

inPage('frame fits a ring and a building alike, under either camera and in any shape of canvas', async (kit) => {
  const g = new kit.Gltf();
  g.show(g.square(g.unlit([1, 0, 0])));
  for (const type of ['perspective', 'orthographic']) {
    for (const size of [
      [200, 80],
      [80, 200],
    ]) {
      const { scene, shoot } = await kit.easel({}, { size, camera: { type } });
      const model = await scene.addModel(g.glb());
      const areas = [1e-3, 1, 1e4].map((scale) => {
        model.set({ scale, position: [5e3, 0, 0] });
        scene.frame();
        const picture = shoot();
        kit.equal(
          picture.count(([red], x, y) => red > 0 && (x % (size[0] - 1) === 0 || y % (size[1] - 1) === 0)),
          0,
        );
        return picture.count(([red]) => red > 0);
      });
      kit.near(areas, Array(3).fill(areas[1]), 20);
      kit.atLeast(areas[1], 1900, 'the area');
      scene.dispose();
    }
  }
});

inPage('removing a model frees all that it took, and a lost context brings it back', async (kit) => {
  const calls = kit.spyOnWebgl();
  const memory = kit.spyOnWasmMemory();
  const { scene, canvas, shoot, model, gltf } = await kit.exhibit(
    async (g) => {
      const targets = [{ POSITION: g.accessor(Array(4).fill([1, 0, 0]), 'VEC3') }];
      const baseColorTexture = await g.texture(await kit.quarters());
      g.show(g.square({ name: 'a', pbrMetallicRoughness: { baseColorTexture } }, {}, { targets }), { weights: [1] });
      g.show({ attributes: { POSITION: g.accessor(new Float32Array(90_000), 'VEC3') } });
    },
    { environment: 'studio' },
  );
  const wanted = shoot();
  model.remove();
  shoot();
  const alive = () => calls(/^create/) - calls(/^delete/);
  const without = alive();
  const cycle = async (count) => {
    for (let i = 0; i < count; i++) {
      const again = await scene.addModel(gltf.glb());
      again.addMirror('a');
      scene.render();
      again.remove();
    }
    return memory();
  };
  kit.equal(await cycle(3), await cycle(20));
  kit.equal(alive(), without);

  await scene.addModel(gltf.glb());
  shoot();
  await kit.loseAndRestore(canvas, shoot);
  for (let i = 0; i < 200 && kit.countUnlike(shoot(), wanted) > 0; i++) await kit.frames(1);
  kit.equal(kit.countUnlike(shoot(), wanted), 0);
});
