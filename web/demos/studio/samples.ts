// The studio's own pictures, painted in code.
import { drawOnQuad, type LayerSettings, type Quad, type Vec2 } from 'mirrorwarp';
import { fill, gradient, paint } from '../warp/pictures.js';

export const sunset = (): HTMLCanvasElement =>
  paint([1920, 1080], (pen) => {
    pen.fillStyle = gradient(pen, [0, 0], [0, 800], '#1b1f5e', '#8a2f7c', '#f2664b', '#ffd27a');
    pen.fillRect(0, 0, 1920, 1080);
    pen.fillStyle = '#fff3c9';
    pen.fill(new Path2D('M760 560a200 200 0 0 0 400 0a200 200 0 0 0 -400 0'));
    ['#93386b', '#5c2862', '#2e1c4c'].forEach((color, ridge) => {
      const crest = Array.from({ length: 97 }, (_, i): Vec2 => {
        const wave = 55 * Math.sin(i / (11 - 2 * ridge) + 2 * ridge) + 18 * Math.sin(i / 2.9 + ridge);
        return [20 * i, 680 + 130 * ridge + wave];
      });
      fill(pen, color, [...crest, [1920, 1080], [0, 1080]]);
    });
  });

/** On a stage of 1600 × 1200. */
export const CURVED_SCREEN: Partial<LayerSettings> = {
  corners: [
    [150, 170],
    [1460, 290],
    [1440, 930],
    [170, 1050],
  ],
  mesh: {
    columns: 3,
    rows: 2,
    points: [0, 1].flatMap((v) => [0, 0.5, 1].map((u): Vec2 => [u, u === 0.5 ? 0.1 + 0.8 * v : v])),
  },
};

export const cameraStandIn = (): HTMLCanvasElement =>
  paint([1280, 720], (pen) => {
    pen.fillStyle = '#242933';
    pen.fillRect(0, 0, 1280, 720);
    Object.assign(pen, { fillStyle: '#e9ebef', font: '64px sans-serif', textAlign: 'center' });
    pen.fillText('Press “Use camera” to go live', 640, 380);
  });

const LETTER = [
  'Drag the four handles onto the corners of',
  'the page. The picture beside the photo',
  'shows the result as you go.',
  '',
  'The corners tell how the camera stood, so',
  'the page gets its true proportions back,',
  'and this circle comes out round.',
];

const page = (): HTMLCanvasElement =>
  paint([1000, 1414], (pen) => {
    pen.fillStyle = gradient(pen, [0, 0], [1000, 1414], '#fbf9f3', '#e9e5da');
    pen.fillRect(0, 0, 1000, 1414);
    Object.assign(pen, { fillStyle: '#22262e', font: 'bold 76px serif' });
    pen.fillText('A page, set straight', 100, 200, 800);
    pen.font = '42px serif';
    LETTER.forEach((line, i) => {
      pen.fillText(line, 100, 320 + 62 * i, 800);
    });
    Object.assign(pen, { strokeStyle: '#d4452b', lineWidth: 10 });
    pen.stroke(new Path2D('M280 1040a220 220 0 0 0 440 0a220 220 0 0 0 -440 0M280 820h440v440h-440z'));
  });

export const DESK: Vec2 = [1600, 1200];
/** Of an A4 page, through a lens of 1500 pixels. */
export const PAGE_ON_DESK: Quad = [
  [535, 148.7],
  [1081.5, 290],
  [1134.9, 1079.8],
  [365, 977.2],
];

export async function pageOnDesk(): Promise<HTMLCanvasElement> {
  const pixelsOf = (canvas: HTMLCanvasElement): ImageData =>
    canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? new ImageData(1, 1);
  const desk = paint(DESK, (pen) => {
    pen.rotate(-0.12);
    for (let board = 0; board < 10; board++) {
      pen.fillStyle = `hsl(26 ${String(34 + ((board * 7) % 9))}% ${String(27 + ((board * 5) % 7))}%)`;
      pen.fillRect(-200, 150 * board, 2000, 151);
    }
    pen.resetTransform();
    Object.assign(pen, { shadowColor: '#000a', shadowBlur: 24, shadowOffsetY: 8 });
    fill(pen, '#d8d3c6', PAGE_ON_DESK);
  });
  const { data } = await drawOnQuad(pixelsOf(page()), PAGE_ON_DESK, { backdrop: pixelsOf(desk) });
  return paint(DESK, (pen) => {
    pen.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, ...DESK), 0, 0);
  });
}
