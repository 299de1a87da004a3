import { inPage } from './support/browser.js';

inPage(
  'a JPEG comes upright out of decodeImage and onto a layer, as the browser shows it, with its focal length',
  async (kit) => {
    const plain = await kit.jpegOf(kit.paintedCanvas(48, 32, (x, y) => [5 * x, 8 * y, 90, 255]));
    for (let orientation = 1; orientation <= 8; orientation++) {
      const bytes = kit.withExif(plain, { orientation, focalLength: 36 });
      const decoded = await kit.decodeImage(bytes);
      const shown = kit.read(await createImageBitmap(new Blob([bytes])));
      kit.atMost(kit.worstGap(decoded, shown), 4, `the gap under orientation ${orientation}`);
      kit.near(decoded.focalLength, 48, 1e-9);

      const warp = await kit.createWarp(kit.canvasOf(1, 1), { backdrop: new Blob([bytes]) });
      kit.equal(kit.worstGap(await warp.exportPixels(), shown), 0);
      warp.dispose();
    }
  },
);

inPage('a colour profile travels through encodePng, and applies on a layer', async (kit) => {
  const stored = [200, 60, 30];
  const jpeg = await kit.jpegOf(kit.paintedCanvas(8, 8, () => [...stored, 255]));
  const decoded = await kit.decodeImage(kit.withProfile(jpeg, kit.linearProfile()));
  kit.near(decoded.iccProfile, kit.linearProfile(), 0);
  kit.near(kit.readable(decoded).at(4, 4), [...stored, 255], 2, 'the pixels are still linear:');

  const shown = [...stored.map((value) => kit.encode(value / 255)), 255];
  const png = new Blob([await kit.encodePng(decoded)]);
  kit.near(kit.read(await createImageBitmap(png)).at(4, 4), shown, 3);
  kit.near((await kit.openWarp([8, 8], { source: decoded })).shoot().at(4, 4), shown, 3);
});
