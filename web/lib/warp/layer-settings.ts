// Between a layer's settings and `mw_layer_desc`.
import { objectOf, pointsInto, pointsOf } from '../arguments.js';
import { linearColor } from '../canvas/color.js';
import { mustBe } from '../error.js';
import { mw_layer_desc, type mw_points } from '../generated/bindings.js';
import type { Quad, Vec2 } from '../types.js';
import type { Core } from '../wasm/runtime.js';
import { without } from '../wasm/struct.js';
import type { LayerSettings } from './types.js';

function pointList(core: Core, points: unknown, name: string): mw_points {
  const numbers = Float64Array.from(pointsOf(points, name));
  return { data: core.copy(numbers), count: numbers.length / 2 };
}

const { fields } = mw_layer_desc;
const PLAIN_FIELDS = without(mw_layer_desc, /^(backdrop|corners|sourceCorners|tint|mask|mesh)$/);
const eightNumbers = new Float64Array(8);

const flatQuad = (corners: unknown, name: string): unknown =>
  corners === undefined || corners === null ? corners : pointsInto(eightNumbers, corners, name);

/** It allocates only for a tint, a mask or a mesh, since a page may move corners in every frame. */
export function writeLayer(core: Core, desc: number, changes: Partial<LayerSettings>, backdrop?: boolean): number {
  const { name, corners, sourceCorners, tint, mask, mesh } = changes;
  if (name !== undefined && typeof name !== 'string') throw mustBe('name', 'a string');
  core.write(PLAIN_FIELDS, desc, changes);
  core.writeField(fields.backdrop, desc, backdrop, 'backdrop');
  if (corners !== undefined)
    core.writeField(fields.corners, desc, pointsInto(eightNumbers, corners, 'corners'), 'corners');
  core.writeField(fields.sourceCorners, desc, flatQuad(sourceCorners, 'sourceCorners'), 'sourceCorners');
  core.writeField(fields.tint, desc, linearColor(core, tint, 'tint', 3), 'tint');
  if (mask !== undefined) core.writeField(fields.mask, desc, pointList(core, mask, 'mask'), 'mask');
  if (mesh === undefined) return desc;
  const { columns = null, rows = null, points = [] } = mesh === null ? {} : objectOf(mesh, 'mesh');
  return core.write(mw_layer_desc, desc, {
    mesh: mesh && { columns, rows, points: pointList(core, points, 'mesh.points') },
  });
}

function pairs(numbers: ArrayLike<number>): Vec2[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i] ?? 0, numbers[2 * i + 1] ?? 0]);
}

export function readLayer(
  core: Core,
  name: string,
  desc: Partial<mw_layer_desc> & Omit<mw_layer_desc, 'backdrop'>,
): LayerSettings {
  const points = ({ data, count }: mw_points): Vec2[] => pairs(new Float64Array(core.memory.buffer, data, 2 * count));
  const quad = (numbers: number[]): Quad => pairs(numbers) as unknown as Quad;
  const { corners, sourceCorners, mask, mesh } = desc;
  delete desc.backdrop;
  return {
    name,
    ...desc,
    corners: quad(corners ?? []),
    sourceCorners: sourceCorners && quad(sourceCorners),
    mask: points(mask),
    mesh: mesh && { ...mesh, points: points(mesh.points) },
  };
}
