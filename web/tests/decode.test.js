import { inPage } from './support/browser.js';

inPage(
  'a JPEG comes upright out of decodeImage, as the browser shows it, with its profile and focal length',
  async (kit) => {
    const picture = kit.paintedCanvas(48, 32, (x, y) => [5 * x, 8 * y, 90, 255]);
    const plain = new Uint8Array(await (await kit.blobOf(picture, 'image/jpeg')).arrayBuffer());
    for (let orientation = 1; orientation <= 8; orientation++) {
      // Big-endian Exif with the orientation, and a focal length of 36 mm on 35 mm film.
      const exif = [
        ...new TextEncoder().encode('Exif\0\0MM'),
        0,
        42,
        0,
        0,
        0,
        8,
        0,
        2,
        1,
        0x12,
        0,
        3,
        0,
        0,
        0,
        1,
        0,
        orientation,
        0,
        0,
        0x87,
        0x69,
        0,
        4,
        0,
        0,
        0,
        1,
        0,
        0,
        0,
        38,
        0,
        0,
        0,
        0,
        0,
        1,
        0xa4,
        5,
        0,
        3,
        0,
        0,
        0,
        1,
        0,
        36,
        0,
        0,
        0,
        0,
        0,
        0,
      ];
      const bytes = Uint8Array.of(0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2, ...exif, ...plain.subarray(2));
      const decoded = await kit.decodeImage(bytes);
      const shown = kit.read(await createImageBitmap(new Blob([bytes])));
      kit.equal([decoded.width, decoded.height], [shown.width, shown.height]);
      kit.near(decoded.data, shown.data, 4, `orientation ${orientation}:`);
      kit.near(decoded.focalLength, 48, 1e-9);
      kit.equal(new TextDecoder().decode(decoded.iccProfile.subarray(36, 40)), 'acsp');
    }
    await kit.refuses(() => kit.decodeImage(plain.subarray(0, plain.length - 40)), 'truncated JPEG', 'damaged_file');
  },
);
