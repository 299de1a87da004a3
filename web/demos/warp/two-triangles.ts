// The naive warp, for comparison: two triangles, each with an affine map of its own.
import type { Quad, Vec2, WarpSettings } from 'mirrorwarp';
import { STAGE, trace } from './pictures.js';

export function drawTwoTriangles(
  canvas: HTMLCanvasElement,
  backdrop: CanvasImageSource,
  picture: CanvasImageSource,
  [a, b, c, d]: Quad,
  { zoom, center }: WarpSettings,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.reset();
  pen.imageSmoothingQuality = 'high';
  pen.setTransform(canvas.width / STAGE[0], 0, 0, canvas.height / STAGE[1], 0, 0);
  pen.transform(zoom, 0, 0, zoom, STAGE[0] * (0.5 - zoom * center[0]), STAGE[1] * (0.5 - zoom * center[1]));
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
