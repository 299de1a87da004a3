// Adds, replaces, orders and removes a project's layers, so that each step can be taken back.
import type { Layer, Quad, Source, Vec2 } from 'mirrorwarp';
import type { Project } from './project.js';

export const nameOf = (layer: Layer): string => layer.get().name || 'Layer';

const mapQuad = (quad: Quad, move: (corner: Vec2) => Vec2): Quad => quad.map(move) as unknown as Quad;

export function removeLayer(project: Project, layer: Layer): Promise<void> {
  return project.setAside(layer, nameOf(layer), () => {
    layer.remove();
  });
}

function putOnTop(project: Project, layer: Layer): void {
  const { warp } = project;
  layer.set({ order: Math.max(...warp.layers.map((each) => each.get().order)) + 1 });
  warp.selected = layer;
  warp.set({ tool: 'corners' });
  project.changed(() => removeLayer(project, layer));
}

/** At half size, which leaves room to see what it is to be placed on. */
export async function addLayer(project: Project, source: Source, name: string): Promise<void> {
  const layer = await project.warp.addLayer({ source, name });
  const [width, height] = project.warp.get().stage;
  layer.set({ corners: mapQuad(layer.corners, ([x, y]) => [width / 4 + x / 2, height / 4 + y / 2]) });
  putOnTop(project, layer);
}

/** A little aside, so that both can be seen and grabbed. */
export async function duplicateLayer(project: Project, layer: Layer): Promise<void> {
  const step = project.warp.get().stage[0] / 40;
  const corners = mapQuad(layer.corners, ([x, y]) => [x + step, y + step]);
  const name = `${nameOf(layer)} copy`;
  putOnTop(project, await project.warp.addLayer({ ...layer.get(), source: layer.source, name, corners }));
}

export function replaceSource(project: Project, layer: Layer, source: Source, name: string): Promise<void> {
  const [oldSource, oldName] = [layer.source, nameOf(layer)];
  const replace = async (): Promise<void> => {
    const [oldWidth, oldHeight] = layer.size;
    await layer.setSource(source);
    // The crop keeps its shares of the picture.
    const [[width, height], { sourceCorners }] = [layer.size, layer.get()];
    const scaled = ([x, y]: Vec2): Vec2 => [(x * width) / oldWidth, (y * height) / oldHeight];
    layer.set({ name, sourceCorners: sourceCorners && mapQuad(sourceCorners, scaled) });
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
