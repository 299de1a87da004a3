// Adds, replaces, orders and removes a project's layers, so that each step can be taken back.
import type { Layer, Quad, Source } from 'mirrorwarp';
import type { Project } from './project.js';

export const nameOf = (layer: Layer): string => layer.get().name || 'Layer';

export function removeLayer(project: Project, layer: Layer): Promise<void> {
  return project.setAside(layer, nameOf(layer), () => {
    layer.remove();
  });
}

/** On top, and at half size, which leaves room to see what it is to be placed on. */
export async function addLayer(project: Project, source: Source, name: string): Promise<void> {
  const { warp } = project;
  const layer = await warp.addLayer({ source, name });
  const [width, height] = warp.get().stage;
  layer.set({
    order: Math.max(...warp.layers.map((each) => each.get().order)) + 1,
    corners: layer.corners.map(([x, y]) => [width / 4 + x / 2, height / 4 + y / 2]) as unknown as Quad,
  });
  warp.selected = layer;
  warp.set({ tool: 'corners' });
  project.changed(() => removeLayer(project, layer));
}

export function replaceSource(project: Project, layer: Layer, source: Source, name: string): Promise<void> {
  const [oldSource, oldName] = [layer.source, nameOf(layer)];
  const replace = async (): Promise<void> => {
    await layer.setSource(source);
    layer.set({ name });
  };
  const takeBack = () => replaceSource(project, layer, oldSource, oldName);
  // A camera is switched off once no layer shows it.
  return project.setAside(layer, oldName, replace, oldSource instanceof MediaStream ? undefined : takeBack);
}

export function shiftLayer(project: Project, layer: Layer, step: 1 | -1): void {
  const { layers } = project.warp;
  const from = layers.indexOf(layer);
  layers.splice(from + step, 0, ...layers.splice(from, 1));
  project.edit(() => {
    for (const [order, each] of layers.entries()) each.set({ order });
  });
}

/** A layout file opens; any other becomes a layer. */
export function takeFile(project: Project, file: File): Promise<void> {
  return file.name.endsWith('.json') ? project.open(file) : addLayer(project, file, file.name);
}
