import { createWarp } from '../../../dist/mirrorwarp.js';
import { frames, ok } from './checks.js';
import { canvasOf, pixelsOf, readable, shoot } from './pictures.js';

export const rectangleQuad = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const solid = (...color) => ({ width: 1, height: 1, data: Uint8ClampedArray.from(color) });

/** A warp on a canvas of this size, with one layer. */
export async function openWarp(size, layerOptions, warpOptions) {
  const canvas = canvasOf(...size);
  const warp = await createWarp(canvas, warpOptions);
  const layer = await warp.addLayer(layerOptions);
  return { canvas, warp, layer, shoot: () => shoot(warp, canvas) };
}

/** x, y, x, y as a list of points. */
export const points = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));

/** Red and green tell the place that a pixel came from. */
export const ramps = (width = 256, height = 256) => pixelsOf(width, height, (x, y) => [x, y, 0, 255]);

export const exported = async (warp, options) => readable(await warp.exportPixels(options));

export const largestTexture = () =>
  canvasOf(1, 1).getContext('webgl2').getParameter(WebGL2RenderingContext.MAX_TEXTURE_SIZE);

/** The largest difference between two pictures' bytes. */
export function worstGap(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  return a.data.reduce((worst, byte, i) => Math.max(worst, Math.abs(byte - b.data[i])), 0);
}

/** Waits for something that the browser does in its own time. */
export async function until(condition) {
  for (let i = 0; i < 3000 && !condition(); i++) await frames(1);
  ok(condition(), `waiting for ${condition}`);
}

/** A stream that shows a new frame only when it is told a colour. */
export function filmCamera(width = 64, height = 48, attributes = {}) {
  const pen = canvasOf(width, height).getContext('2d', attributes);
  const stream = pen.canvas.captureStream(0);
  const show = (color) => {
    Object.assign(pen, { fillStyle: color }).fillRect(0, 0, width, height);
    (stream.requestFrame ? stream : stream.getVideoTracks()[0]).requestFrame(); // Firefox has it on the stream.
  };
  return { stream, show, clear: () => pen.clearRect(0, 0, width, height) };
}

/** A video file that is red and blue by turns. */
export async function blinkingFilm() {
  const camera = filmCamera();
  const recorder = new MediaRecorder(camera.stream, { mimeType: 'video/webm;codecs=vp8' });
  const chunks = [];
  recorder.ondataavailable = ({ data }) => data.size > 0 && chunks.push(data);
  recorder.start(100);
  let frame = 0;
  const filming = setInterval(() => camera.show(frame++ % 8 < 4 ? 'red' : 'blue'), 40);
  await until(() => chunks.length > 8);
  clearInterval(filming);
  await new Promise((resolve) => Object.assign(recorder, { onstop: resolve }).stop());
  return new Blob(chunks, { type: 'video/webm;codecs=vp8,opus' });
}
