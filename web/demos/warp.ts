import { createWarp, type Layer, type LayerOptions, type Quad, type Warp } from 'mirrorwarp';
import { acceptFiles, chooseFile } from './shared/files.js';
import { attempt, byId, followSize } from './shared/page.js';
import { door, DOORWAY, grid, hall, paint, STAGE } from './warp/pictures.js';
import { drawTwoTriangles } from './warp/two-triangles.js';

interface View {
  warp: Warp;
  mode: NonNullable<LayerOptions['mode']>;
  /** The naive view's warp only supplies the handles. */
  handlesOnly: boolean;
  layer?: Layer;
}

const SHAPE_NOTES: Record<Layer['shape'], string> = {
  convex: '',
  concave: 'A concave quad has no perspective, so the first view is bilinear too.',
  crossed: 'A crossed quad has no perspective, so the first view is bilinear too.',
  degenerate: 'This quad has no area, so nothing is drawn.',
};

async function openView(id: string, mode: View['mode']): Promise<View> {
  const canvas = byId(id, HTMLCanvasElement);
  const warp = await createWarp(canvas, { stage: STAGE, editable: true });
  const handlesOnly = id === 'triangles';
  if (!handlesOnly) canvas.before(hall());
  followSize(canvas, () => {
    warp.render();
  });
  return { warp, mode, handlesOnly };
}

attempt(async () => {
  const views = await Promise.all([
    openView('perspective', 'perspective'),
    openView('bilinear', 'bilinear'),
    openView('triangles', 'perspective'),
  ]);
  const naive = byId('naive', HTMLCanvasElement);
  const backdrop = hall();
  const nothing = paint([1, 1], () => undefined);
  let picture: CanvasImageSource = nothing;
  let corners = DOORWAY;

  const moveTo = (moved: Quad): void => {
    corners = moved;
    for (const { layer } of views) layer?.set({ corners });
    drawTwoTriangles(naive, backdrop, picture, corners);
    byId('shape', HTMLOutputElement).value = SHAPE_NOTES[views[0].layer?.shape ?? 'convex'];
  };
  const show = (source: File | HTMLCanvasElement): void => {
    attempt(async () => {
      // One after the other, so that a file that cannot be read stops at the first and changes none.
      for (const view of views) {
        const layer = await view.warp.addLayer({
          source: view.handlesOnly ? nothing : source,
          corners,
          mode: view.mode,
        });
        view.layer?.remove();
        view.layer = layer;
      }
      picture = await createImageBitmap(source);
      moveTo(corners);
    });
  };

  for (const view of views) {
    view.warp.addEventListener('input', () => {
      moveTo(view.layer?.corners ?? corners);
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
  acceptFiles(show);
  followSize(naive, () => {
    moveTo(corners);
  });
  actions.door();
});
