// The warp demo's pictures, painted in code.
import type { Quad, Vec2 } from 'mirrorwarp';

type Pen = CanvasRenderingContext2D;

export const STAGE: Vec2 = [800, 1000];

export function paint([width, height]: Vec2, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (pen) draw(pen);
  return canvas;
}

export function trace(pen: Pen, points: readonly Vec2[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.closePath();
}

export function fill(pen: Pen, style: string | CanvasGradient, points: readonly Vec2[]): void {
  pen.fillStyle = style;
  trace(pen, points);
  pen.fill();
}

export function gradient(pen: Pen, from: Vec2, to: Vec2, ...colors: string[]): CanvasGradient {
  const made = pen.createLinearGradient(...from, ...to);
  colors.forEach((color, i) => {
    made.addColorStop(i / (colors.length - 1), color);
  });
  return made;
}

/** A point of the hall, in metres along the wall, up, and out from it, as a camera that stands askew to it sees it. */
function inHall(along: number, up: number, out = 0): Vec2 {
  const depth = 1.75 + 0.8 * along - 0.6 * out;
  return [400 + ((610 * (0.6 * along + 0.8 * out - 0.52)) / depth) * 1.35, 400 - (610 * (up - 1.35)) / depth];
}

function onWall(left: number, top: number, right: number, bottom: number): Quad {
  return [inHall(left, top), inHall(right, top), inHall(right, bottom), inHall(left, bottom)];
}

export const DOORWAY = onWall(0, 2.15, 1.5, 0);

export const hall = (): HTMLCanvasElement =>
  paint([2 * STAGE[0], 2 * STAGE[1]], (pen) => {
    const END = 3.1;
    pen.scale(2, 2);
    fill(pen, gradient(pen, [0, 0], [0, 1000], '#e9e2d6', '#cfc6b8'), [[0, 0], [800, 0], STAGE, [0, 1000]]);
    for (let board = 0; board < 14; board++) {
      const [near, far] = [0.13 * board, 0.13 * board + 0.135];
      const wood = `hsl(28 ${String(38 + ((board * 7) % 9))}% ${String(38 + ((board * 5) % 8))}%)`;
      fill(pen, wood, [inHall(-0.6, 0, near), inHall(END, 0, near), inHall(END, 0, far), inHall(-0.6, 0, far)]);
    }
    fill(pen, gradient(pen, [0, 0], [700, 0], '#f3dfc1', '#d9b892'), onWall(-0.6, 4.5, END, 0));
    fill(pen, gradient(pen, [0, 0], [700, 0], '#b9704f', '#96573d'), onWall(-0.6, 0.95, END, 0));
    fill(pen, '#f6f1e7', onWall(-0.6, 1, END, 0.95));
    fill(pen, '#f6f1e7', onWall(-0.6, 0.13, END, 0));
    fill(pen, '#ddd6c9', [inHall(END, 0.13), inHall(END, 0.13, 2), inHall(END, 0, 2), inHall(END, 0)]);
    fill(pen, '#3a2f28', onWall(2, 2, 2.7, 1.3));
    fill(
      pen,
      gradient(pen, inHall(2.3, 2), inHall(2.3, 1.3), '#8ec5e8', '#f7d9a0', '#5e8f63'),
      onWall(2.05, 1.96, 2.65, 1.34),
    );
    fill(pen, '#f6f1e7', onWall(-0.09, 2.24, 1.59, 0));
    fill(pen, '#1d1a19', DOORWAY);
  });

export const door = (): HTMLCanvasElement =>
  paint([1050, 1505], (pen) => {
    const rectangle = (style: string | CanvasGradient, x: number, y: number, width: number, height: number): void => {
      pen.fillStyle = style;
      pen.fillRect(x, y, width, height);
    };
    const recess = (x: number, y: number, width: number, height: number, face: string | CanvasGradient): void => {
      rectangle('#3d8f98', x - 16, y - 16, width + 32, height + 32);
      fill(pen, '#123f47', [
        [x - 16, y - 16],
        [x + width + 16, y - 16],
        [x + width, y],
        [x, y + height],
        [x - 16, y + height + 16],
      ]);
      rectangle(face, x, y, width, height);
    };
    for (const left of [0, 525]) {
      rectangle(gradient(pen, [0, 0], [0, 1505], '#26757e', '#1c5f68'), left, 0, 525, 1505);
      recess(left + 90, 100, 345, 720, gradient(pen, [0, 100], [200, 820], '#bfe6ff', '#fff6dc'));
      rectangle('#1f6770', left + 255, 100, 16, 720);
      for (const y of [272, 452, 632]) rectangle('#1f6770', left + 90, y, 345, 16);
      for (const y of [950, 1200]) recess(left + 90, y, 345, 165, '#216c75');
      rectangle(gradient(pen, [0, 1420], [0, 1490], '#f2d08a', '#b98b3c'), left + 20, 1420, 485, 66);
      rectangle(gradient(pen, [0, 740], [0, 960], '#ffe6a8', '#b98b3c'), left ? 548 : 482, 740, 20, 220);
    }
    rectangle('#0d2f35', 521, 0, 8, 1505);
  });

export const grid = (): HTMLCanvasElement =>
  paint([1200, 1200], (pen) => {
    for (let i = 0; i < 64; i++) {
      const [x, y] = [i % 8, i >> 3];
      pen.fillStyle = (x + y) % 2 ? '#f7f4ec' : `hsl(${String(205 + 9 * x)} 55% ${String(26 + 3 * y)}%)`;
      pen.fillRect(150 * x, 150 * y, 150, 150);
    }
    Object.assign(pen, { strokeStyle: '#ff5a3c', lineWidth: 14 });
    pen.stroke(new Path2D('M0 0L1200 1200M1200 0L0 1200M150 600a450 450 0 0 0 900 0a450 450 0 0 0 -900 0'));
  });
