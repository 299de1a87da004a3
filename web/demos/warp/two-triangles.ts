// The naive warp, for comparison: two triangles, each with an affine map of its own.
import type { Quad, Vec2 } from 'mirrorwarp';
import { STAGE, trace } from './pictures.js';

export function drawTwoTriangles(
  canvas: HTMLCanvasElement,
  backdrop: CanvasImageSource,
  picture: CanvasImageSource,
  [a, b, c, d]: Quad,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.imageSmoothingQuality = 'high';
  pen.setTransform(canvas.width / STAGE[0], 0, 0, canvas.height / STAGE[1], 0, 0);
  pen.drawImage(backdrop, 0, 0, ...STAGE);

  const step = (from: Vec2, to: Vec2): Vec2 => [to[0] - from[0], to[1] - from[1]];
  for (const [corner, alongU, alongV] of [
    [b, step(a, b), step(b, c)],
    [d, step(d, c), step(a, d)],
  ] as const) {
    pen.save();
    trace(pen, [a, corner, c]);
    pen.clip();
    pen.transform(...alongU, ...alongV, ...a);
    pen.drawImage(picture, 0, 0, 1, 1);
    pen.restore();
  }
}
