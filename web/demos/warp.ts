import { createWarp, type Layer, type Quad, type Source, type Warp, type WarpMode } from 'mirrorwarp';
import { acceptFiles, chooseFile, imageOf } from './shared/files.js';
import { attempt, byId, followSize } from './shared/page.js';
import { snippetPanel, tagSnippet } from './shared/snippet.js';
import { door, DOORWAY, grid, hall, paint, STAGE } from './warp/pictures.js';
import { drawTwoTriangles } from './warp/two-triangles.js';

const SHAPE_NOTES: Record<Layer['shape'], string> = {
  convex: '',
  concave: 'A concave quad has no perspective, so the first view is bilinear too.',
  crossed: 'A crossed quad has no perspective, so the first view is bilinear too.',
  degenerate: 'This quad has no area, so nothing is drawn.',
};

const nothing = paint([1, 1], () => undefined);

async function openView(id: string, mode: WarpMode, backdrop?: Source): Promise<{ warp: Warp; layer: Layer }> {
  const canvas = byId(id, HTMLCanvasElement);
  const warp = await createWarp(canvas, { stage: STAGE, backdrop, editable: true });
  followSize(canvas, () => {
    warp.render();
  });
  return { warp, layer: await warp.addLayer({ source: nothing, name: 'Picture', corners: DOORWAY, mode }) };
}

attempt(async () => {
  const backdrop = hall();
  // The naive view's warp only supplies the handles.
  const views = await Promise.all([
    openView('perspective', 'perspective', backdrop),
    openView('bilinear', 'bilinear', backdrop),
    openView('triangles', 'perspective'),
  ]);
  const [perspective, bilinear, triangles] = views;
  const naive = byId('naive', HTMLCanvasElement);
  let picture: CanvasImageSource = nothing;
  let fileName = '';
  let mode: WarpMode | undefined;

  const moveTo = (corners: Quad): void => {
    for (const { layer } of views) layer.set({ corners });
    drawTwoTriangles(naive, backdrop, picture, corners, triangles.warp.get());
    byId('shape', HTMLOutputElement).value = SHAPE_NOTES[perspective.layer.shape];
  };
  const redraw = (): void => {
    moveTo(perspective.layer.corners);
  };
  const show = (source: File | HTMLCanvasElement): void => {
    attempt(async () => {
      await Promise.all([perspective, bilinear].map(({ layer }) => layer.setSource(source)));
      fileName = source instanceof File ? source.name : 'picture.png';
      picture = source instanceof File ? await imageOf(source) : source;
      redraw();
    });
  };

  for (const { warp, layer } of views) {
    warp.addEventListener('input', () => {
      mode = layer === bilinear.layer ? 'bilinear' : undefined;
      moveTo(layer.corners);
    });
    warp.addEventListener('viewchange', () => {
      const { zoom, center } = warp.get();
      for (const view of views) view.warp.set({ zoom, center });
      redraw();
    });
  }
  const actions = {
    choose: () => {
      chooseFile('image/*', show);
    },
    door: () => {
      show(door());
    },
    grid: () => {
      show(grid());
    },
    reset: () => {
      moveTo(DOORWAY);
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id, HTMLButtonElement).addEventListener('click', action);
  const percent = (value: number, axis: number): string => `${((100 * value) / STAGE[axis ? 1 : 0]).toFixed(2)}%`;
  const snippet = snippetPanel(() => {
    const corners = perspective.layer.corners.map((corner) => corner.map(percent).join()).join(' ');
    return tagSnippet('quad-warp', {
      src: encodeURIComponent(fileName),
      backdrop: 'backdrop.jpg',
      corners,
      mode,
      alt: 'Describe it',
    });
  });
  document.querySelector('main')?.append(snippet);
  acceptFiles(show);
  followSize(naive, redraw);
  actions.door();
});
