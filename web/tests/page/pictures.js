// Makes, reads and compares pictures.

export const encode = (linear) =>
  255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.min(linear, 1) ** (1 / 2.4) - 0.055);

export const canvasOf = (width, height) => Object.assign(document.createElement('canvas'), { width, height });

export function pixelsOf(width, height, colorAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}

export function paintedCanvas(width, height, colorAt) {
  const canvas = canvasOf(width, height);
  canvas.getContext('2d').putImageData(new ImageData(pixelsOf(width, height, colorAt).data, width, height), 0, 0);
  return canvas;
}

export const blobOf = (canvas, type) => new Promise((resolve) => canvas.toBlob(resolve, type, 1));

export const onePixelCheck = (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]);

/** Adds `at(x, y)` and `count(test)` to pixels. */
export function readable({ width, height, data }) {
  const at = (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)];
  const count = (test) => {
    let total = 0;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) total += Number(test(at(x, y), x, y));
    return total;
  };
  return { width, height, data, at, count };
}

/** What a canvas or image shows, with straight alpha. For WebGL, call it in the task that drew. */
export function read(image) {
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return readable(context.getImageData(0, 0, image.width, image.height));
}

/** A WebGL canvas's own bytes. Firefox loses a level when it turns them into straight alpha. */
export function readPremultiplied(canvas) {
  const { width, height } = canvas;
  const gl = canvas.getContext('webgl2');
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++)
    gl.readPixels(0, height - 1 - y, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, data, 4 * width * y);
  return readable({ width, height, data });
}

export function shoot(sceneOrWarp, canvas) {
  sceneOrWarp.render();
  return read(canvas);
}

export const differ = (a, b, levels) => a.some((value, i) => Math.abs(value - b[i]) > levels);

/** How many pixels differ by more than `levels`. */
export const countUnlike = (a, b, levels = 0) => a.count((color, x, y) => differ(color, b.at(x, y), levels));

/** Loses the canvas's context, runs `meanwhile`, and restores it. */
export async function loseAndRestore(canvas, meanwhile) {
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const next = (type) =>
    new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
  const lost = next('webglcontextlost');
  extension.loseContext();
  await lost;
  await meanwhile?.();
  const restored = next('webglcontextrestored');
  extension.restoreContext();
  await restored;
}

/** The channel that clearly outweighs the other two, if one does. */
export function hueOf([red, green, blue]) {
  const [, middle, most] = [red, green, blue].sort((a, b) => a - b);
  return most - middle < 40 ? 'none' : ['red', 'green', 'blue'][[red, green, blue].indexOf(most)];
}
