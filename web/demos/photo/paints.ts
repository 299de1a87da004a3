// The sample room's surfaces, painted in metres from their top left.
import type { Vec2 } from 'mirrorwarp';

type Pen = OffscreenCanvasRenderingContext2D;
export type Paint = (pen: Pen, size: Vec2) => void;

/** Looks random, and is the same each time. */
const scatter = (seed: number): number => (((Math.sin(12.9898 * seed) * 43758.5453) % 1) + 1) % 1;

function fill(pen: Pen, style: string | CanvasGradient, ...rect: [number, number, number, number]): void {
  pen.fillStyle = style;
  pen.fillRect(...rect);
}

function ramp(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  colors.forEach((color, i) => {
    gradient.addColorStop(i / (colors.length - 1), color);
  });
  return gradient;
}

function shadeEdges(pen: Pen, [width, height]: Vec2): void {
  const lines = [
    [0, 0, 0.9, 0],
    [width, 0, width - 0.9, 0],
    [0, 0, 0, 0.7],
    [0, height, 0, height - 0.7],
  ] as const;
  for (const [x0, y0, x1, y1] of lines) {
    const gradient = ramp(pen.createLinearGradient(x0, y0, x1, y1), '#2a1e1450', '#2a1e141c', '#2a1e1408', '#2a1e1400');
    fill(pen, gradient, 0, 0, width, height);
  }
}

export function painted(paint: Paint, size: Vec2, pixelsPerMetre: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(size[0] * pixelsPerMetre, size[1] * pixelsPerMetre);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.scale(canvas.width / size[0], canvas.height / size[1]);
  if (pen) paint(pen, size);
  return canvas;
}

export const planks: Paint = (pen, size) => {
  const [BOARD, LENGTH] = [0.17, 1.5];
  fill(pen, '#4a3020', 0, 0, ...size);
  for (let row = 0, seed = 1; row * BOARD < size[1]; row++) {
    for (let x = -LENGTH * scatter(row + 0.5); x < size[0]; x += LENGTH) {
      const [y, tone] = [row * BOARD, scatter(seed++)];
      fill(pen, `hsl(${String(27 + 4 * tone)} 42% ${String(45 + 9 * tone)}%)`, x, y, LENGTH - 0.004, BOARD - 0.004);
      for (let grain = 0; grain < 14; grain++) {
        const [along, across] = [scatter(seed++), scatter(seed++)];
        fill(pen, grain % 3 ? '#50301818' : '#ffe8c818', x + 0.4 * along, y + 0.16 * across, 0.4 + 0.7 * along, 0.005);
      }
    }
  }
  fill(pen, ramp(pen.createRadialGradient(0.8, 2, 0, 0.8, 2, 5), '#fff4e030', '#80604010', '#20100850'), 0, 0, ...size);
  shadeEdges(pen, size);
};

export const plaster =
  (light: string, dark: string): Paint =>
  (pen, size) => {
    fill(pen, ramp(pen.createRadialGradient(1.5, 1.8, 0, 1.5, 1.8, 5), light, dark), 0, 0, ...size);
    shadeEdges(pen, size);
  };

export const weave: Paint = (pen, [width, height]) => {
  const bands = { '#24405a': 0, '#e9dfcb': 0.06, '#b5533c': 0.1, '#e4d9c3': 0.13 };
  for (const [color, inset] of Object.entries(bands))
    fill(pen, color, inset, inset, width - 2 * inset, height - 2 * inset);
  pen.lineWidth = 0.014;
  for (let column = 0; column < 6; column++) {
    for (let row = 0; row < 4; row++) {
      pen.save();
      pen.translate(width / 2 + 0.27 * (column - 2.5), height / 2 + 0.27 * (row - 1.5));
      pen.rotate(Math.PI / 4);
      pen.strokeStyle = '#6f8496';
      pen.strokeRect(-0.08, -0.08, 0.16, 0.16);
      fill(pen, (row + column) % 2 ? '#c58a5a' : '#24405a', -0.025, -0.025, 0.05, 0.05);
      pen.restore();
    }
  }
  for (let i = 0; i < 500; i++) fill(pen, i % 2 ? '#00000010' : '#ffffff10', 0, height * scatter(i), width, 0.003);
};

export const landscape: Paint = (pen, [width, height]) => {
  fill(pen, '#f6f1e7', 0, 0, width, height);
  pen.beginPath();
  pen.rect(0.07, 0.07, width - 0.14, height - 0.14);
  pen.clip();
  fill(pen, ramp(pen.createLinearGradient(0, 0, 0, height), '#f0c9a0', '#f7e6cc'), 0, 0, width, height);
  const discs = [
    ['#d9633b', 0.66, 0.38, 0.11],
    ['#8fa5a0', 0.22, 1.3, 0.62],
    ['#24405a', 0.85, 1.7, 0.8],
  ] as const;
  for (const [color, x, y, radius] of discs) {
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(x * width, y * height, radius * width, 0, 2 * Math.PI);
    pen.fill();
  }
};
