import type { Layout, LayerOptions, Vec2, Warp } from 'mirrorwarp';

type StarterLayer = Omit<LayerOptions, 'source'> & { source: Blob };

interface Starter {
  stage: Vec2;
  background?: string;
  backdrop?: Blob;
  layer: StarterLayer;
}

/** Puts one layer, and perhaps a backdrop, in the place of all that a warp holds. If that fails, nothing changes. */
export function startWith(warp: Warp, { stage, background = 'transparent', backdrop, layer }: Starter): Promise<void> {
  const layout = {
    format: 'mirrorwarp-layout',
    version: 1,
    stage,
    background,
    backdrop: backdrop ? { source: 'backdrop' } : null,
    layers: [{ ...layer, source: 'layer' }],
  } as Layout;
  return warp.loadLayout(layout, { findSource: (name) => (name === 'layer' ? layer.source : backdrop) });
}

export function fileOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((file) => {
      if (file) resolve(file);
      else reject(new Error('A sample picture could not be made'));
    });
  });
}
