import { Gltf } from './gltf.js';
import { blobOf, paintedCanvas } from './pictures.js';
import { open, sceneOf } from './scenes.js';

export { Gltf };
export const [RED, GREEN, BLUE, WHITE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 255],
];

export const png = (width, height, colorAt) => blobOf(paintedCanvas(width, height, colorAt), 'image/png');
export const solidPng = (...color) => png(1, 1, () => [...color, 255].slice(0, 4));
/** Red and green above, blue and white below. */
export const quarters = () => png(2, 2, (x, y) => [RED, GREEN, BLUE, WHITE][2 * y + x]);

/** A black scene that looks at the plane z = 0 from -4 to 4. `see()` draws it, and reads the colour at world points. */
export async function easel(options, more) {
  const opened = await open(
    sceneOf({
      size: [160, 160],
      options: { background: [0, 0, 0], ...options },
      camera: { type: 'orthographic', position: [0, 0, 10] },
      ...more,
    }),
  );
  const see = (...points) => {
    const picture = opened.shoot();
    return points.map(([x, y]) => picture.at(80 + 20 * x, 80 - 20 * y));
  };
  return { ...opened, see };
}

/** Builds a model, and gives it an easel. */
export async function exhibit(build, options) {
  const gltf = new Gltf();
  await build(gltf);
  const opened = await easel(options);
  return { ...opened, gltf, model: await opened.scene.addModel(gltf.glb()) };
}

/** A Radiance file. `lightAt` is given the unit direction of each pixel. */
export function hdr(width, lightAt) {
  const height = width / 2;
  const parts = [`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`];
  for (let y = 0; y < height; y++) {
    const pixels = Array.from({ length: width }, (_, x) => {
      const [longitude, polar] = [2 * Math.PI * ((x + 0.5) / width - 0.5), (Math.PI * (y + 0.5)) / height];
      const level = Math.sin(polar);
      const light = lightAt([level * Math.cos(longitude), Math.cos(polar), level * Math.sin(longitude)], x, y);
      const exponent = Math.floor(Math.log2(Math.max(...light, 1e-9))) + 1;
      return [...light.map((value) => value * 2 ** (8 - exponent)), exponent + 128];
    });
    const channels = [0, 1, 2, 3].flatMap((channel) => pixels.flatMap((pixel) => [1, pixel[channel]]));
    parts.push(Uint8Array.from([2, 2, width >> 8, width & 255, ...channels]));
  }
  return new Blob(parts);
}
