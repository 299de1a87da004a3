// Pictures, and the corners that they are put on.
import { random } from '../../tests/page/checks.js';

export { canvasOf } from '../../tests/page/pictures.js';

export const PHOTO_SIZE = [2000, 1500];

export function photo([width, height]) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    data[4 * i] = (255 * x) / width;
    data[4 * i + 1] = (255 * y) / height;
    data[4 * i + 2] = (x ^ y) & 64 ? 200 : 40;
  }
  return { width, height, data };
}

export function photoCanvas(size) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size[0], height: size[1] });
  canvas.getContext('2d').putImageData(new ImageData(photo(size).data, ...size), 0, 0);
  return canvas;
}

export const outline = ([width, height]) => [
  [0, 0],
  [width, 0],
  [width, height],
  [0, height],
];

/** Corners up to a tenth of the way in from those of a cell of a square grid. They differ at each step. */
export function cornersIn({ size, seed, layers = 1 }, step, cell = 0) {
  const draw = random(1000 * seed + 17 * step + cell);
  const side = Math.sqrt(layers);
  const origin = [cell % side, Math.floor(cell / side)];
  return outline([1, 1]).map((corner) =>
    corner.map((end, axis) => ((origin[axis] + Math.abs(end - draw(0, 0.1))) * size[axis]) / side),
  );
}

/** It is paused on a frame. Each step takes that as a new one, so that no decoding runs beside the clock. */
export async function pausedVideo([codedWidth, codedHeight]) {
  // Planar and without alpha, as films and cameras are.
  const planes = Uint8Array.from({ length: 1.5 * codedWidth * codedHeight }, (_, i) => 40 + (i % codedWidth) / 8);
  const track = new globalThis.MediaStreamTrackGenerator({ kind: 'video' });
  const writer = track.writable.getWriter();
  const film = () =>
    writer.write(
      new VideoFrame(planes, { format: 'I420', codedWidth, codedHeight, timestamp: 1000 * performance.now() }),
    );
  const video = Object.assign(document.createElement('video'), { muted: true, srcObject: new MediaStream([track]) });
  const painting = setInterval(film, 20);
  await video.play();
  await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  clearInterval(painting);
  video.pause();
  return video;
}

export const pointsIn = ({ points, seed }) => {
  const draw = random(seed);
  return Float64Array.from({ length: 2 * points }, () => draw(0, 1000));
};
export const POINT_MAP = { from: outline([1000, 1000]), to: cornersIn({ size: [800, 600], seed: 1 }, 0) };
