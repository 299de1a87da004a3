import { inPage } from './support/browser.js';

inPage('a labelled sky over a floor, at a grazing angle, shows its mirror image, both ways', async (kit) => {
  const labelOf = ([x, y, z]) => [x > 0 ? 1 : 0, y > 0.15 ? 1 : 0, y < 0 ? 0.5 : z < 0 ? 0.25 : 0];
  const { scene, shoot, mirrors } = await kit.open(
    kit.sceneOf({
      options: { environment: kit.hdr(512, labelOf), sky: true },
      camera: { position: [0, 0.05, 0], target: [0, 0.05, -1], near: 0.01, far: 1e4 },
      mirrors: [kit.floorMirror(5000)],
    }),
  );
  for (const resolution of [null, 1]) {
    mirrors[0].set({ resolution });
    const picture = shoot();
    for (const [x, y] of [
      [60, 20],
      [180, 20],
      [60, 84],
      [180, 84],
    ]) {
      const wanted = [...labelOf([x - 120, y < 50 ? 1 : 0.1, -1]).map(kit.encode), 255];
      kit.near([picture.at(x, y), picture.at(x, 179 - y)], [wanted, wanted], 1);
    }
    kit.equal(
      picture.count((color, x, y) => y < 86 && kit.differ(color, picture.at(x, 179 - y), 3)),
      0,
    );
  }
  scene.set({ sky: false });
  kit.near(shoot().at(60, 20), [...[0.02, 0.03, 0.06].map(kit.encode), 255], 1);
});

inPage('an even panorama lights white as itself, whatever the finish, and a lamp in it by the cosine', async (kit) => {
  const { scene, see, boxes } = await kit.easel({ environment: kit.hdr(64, () => [0.5, 0.5, 0.5]) }, { boxes: [{}] });
  for (const metallic of [0, 1]) {
    for (const roughness of [0, 0.3, 1]) {
      boxes[0].set({ material: { metallic, roughness }, rotation: [20, 30, 0] });
      kit.near(see([0, 0]), [188, 188, 188, 255], 1);
    }
  }

  // One pixel on the horizon, toward +Z.
  await scene.setEnvironment(kit.hdr(512, (_, x, y) => Array(3).fill(x === 384 && y === 128 ? 8192 : 0)));
  const irradiance = 8192 * ((2 * Math.PI) / 512) ** 2;
  for (const degrees of [0, 40]) {
    boxes[0].set({ material: { metallic: 0, roughness: 1 }, rotation: [0, degrees, 0] });
    kit.near(see([0, 0])[0][0], kit.encode((irradiance * Math.cos((degrees * Math.PI) / 180)) / Math.PI), 4);
  }
});

inPage('one texel of 60,000 over a rough floor gives a right picture, with float targets and without', async (kit) => {
  const environment = kit.hdr(256, (_, x, y) => Array(3).fill(x === 64 && y === 56 ? 60_000 : 0.25));
  const description = kit.sceneOf({
    options: { environment, sky: true, antialias: true, toneMapping: 'neutral' },
    camera: { position: [0, 1, 0], target: [0, 1, -1] },
    mirrors: [kit.floorMirror(100, { roughness: 0.15 })],
  });
  const pictures = [await kit.draw(description)];
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return /float/.test(name) ? null : getExtension.call(this, name);
  };
  pictures.push(await kit.draw(description));
  for (const picture of pictures) {
    const [sky] = picture.at(10, 10);
    kit.equal(
      picture.count(([red, , , alpha]) => red < sky - 2 || alpha < 255),
      0,
      'holes:',
    );
    kit.near(picture.at(10, 170), picture.at(10, 10), 2);
    kit.atLeast(picture.at(122, 126)[0], sky + 10, 'the glow');
  }
  kit.atLeast(pictures[0].at(130, 126)[0], 250, 'the glow beside the middle');
});

inPage('a bad panorama names the cause and changes nothing, and the last call wins', async (kit) => {
  const even = (...light) => kit.hdr(16, () => light);
  const { scene, see, canvas } = await kit.easel({ environment: even(1, 0, 0), sky: true });
  const header = (size) => new Blob([`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n${size}\n`]);
  for (const [source, words, code] of [
    [even(0, 1, 0).slice(0, -9), 'truncated', 'damaged_file'],
    [header('-Y 2 +X 4'), 'truncated', 'damaged_file'],
    [even(0, 1, 0).slice(0, 20), 'header', 'damaged_file'],
    [header('-Y 20000 +X 40000'), 'at most', 'limit_exceeded'],
    [await kit.quarters(), 'not a Radiance', 'unsupported_format'],
    ['/nothing.hdr', '404', 'load_failed'],
    [7, 'environment'],
  ]) {
    await kit.refuses(() => scene.setEnvironment(source), words, code);
  }
  await kit.refuses(() => kit.createScene(kit.canvasOf(1, 1), { environment: '/nothing.hdr' }), '404', 'load_failed');
  kit.equal(see([0, 0]), [kit.RED]);
  await Promise.all([scene.setEnvironment(even(0, 1, 0)), scene.setEnvironment(even(0, 0, 1))]);
  await kit.loseAndRestore(canvas);
  kit.equal(see([0, 0]), [kit.BLUE]);
  await Promise.all([scene.setEnvironment(even(0, 1, 0)), scene.setEnvironment(null)]);
  kit.equal(see([0, 0]), [kit.BLACK]);
});
