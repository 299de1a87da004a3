// Writes the options of a scene and its contents into their C structs.
import { choiceOf, classOf, numberOf, objectOf, pointsOf } from '../arguments.js';
import { linearColor } from '../canvas/color.js';
import { mustBe } from '../error.js';
import {
  mw_coating,
  mw_finish,
  mw_geometry_desc,
  mw_mesh_desc,
  mw_mirror_desc,
  mw_mirror_shape,
  mw_placement,
  mw_scene_desc,
} from '../generated/bindings.js';
import type { Core } from '../wasm/runtime.js';
import { without } from '../wasm/struct.js';
import { handleOf, type Stage } from './stage.js';
import type { GeometryData, MeshOptions, MirrorOptions, MirrorShape, Placement, SceneOptions } from './types.js';

const SHAPE_SIZES = { circle: ['radius'], rectangle: ['width', 'height'], polygon: [] } as const;

const PLAIN_COATING = /* @__PURE__ */ without(mw_coating, /^(color|texture|normalMap)$/);

const evenScale = new Float64Array(3);

export function writeScene(core: Core, desc: number, options: SceneOptions): number {
  const { environment, controls } = options as { environment?: unknown; controls?: unknown };
  if ((environment ?? 'studio') !== 'studio')
    throw mustBe('environment', "'studio' or null here: setEnvironment loads a panorama");
  return core.write(mw_scene_desc, desc, {
    ...options,
    background: linearColor(core, options.background, 'background', 4),
    plainColor: linearColor(core, options.plainColor, 'plainColor', 3),
    environment: environment === null ? 'none' : environment,
    controls: typeof controls === 'boolean' ? undefined : controls,
  });
}

export function geometryStruct(core: Core, { positions, normals, indices }: GeometryData): number {
  if (classOf(positions) !== 'Float32Array') throw mustBe('positions', 'a Float32Array');
  if (normals !== undefined && classOf(normals) !== 'Float32Array') throw mustBe('normals', 'a Float32Array');
  if (indices !== undefined && !(/^Uint(16|32)Array$/.test(classOf(indices)) && indices.length > 0)) {
    throw mustBe('indices', 'a Uint16Array or a Uint32Array that is not empty');
  }
  return core.struct(mw_geometry_desc, {
    positions: core.copy(positions),
    positionsLength: positions.length,
    normals: normals && core.copy(normals),
    normalsLength: normals?.length,
    indices: indices && core.copy(indices.BYTES_PER_ELEMENT === 4 ? indices : Uint32Array.from(indices)),
    indicesLength: indices?.length,
  });
}

export function writePlacement(
  core: Core,
  placement: number,
  changes: Placement & Pick<MirrorOptions, 'normal'>,
): void {
  const { fields } = mw_placement;
  const { matrix, position, rotation, normal, scale } = changes;
  if (rotation !== undefined && normal !== undefined) throw mustBe('normal', 'left out where there is a rotation');
  if (position !== undefined || rotation !== undefined || normal !== undefined || scale !== undefined) {
    if (matrix !== undefined) throw mustBe('matrix', 'left out where there is a position, rotation, normal or scale');
    if (core.readField(fields.matrix, placement)) core.check(core.mw_placement_decompose(placement));
  }
  core.writeField(fields.matrix, placement, matrix, 'matrix');
  core.writeField(fields.position, placement, position, 'position');
  core.writeField(fields.rotation, placement, rotation, 'rotation');
  core.writeField(fields.normal, placement, rotation === undefined ? normal : null, 'normal');
  core.writeField(fields.scale, placement, typeof scale === 'number' ? evenScale.fill(scale) : scale, 'scale');
}

export function writeMesh(
  core: Core,
  desc: number,
  options: Partial<MeshOptions>,
  geometry: number | undefined,
): number {
  const { fields } = mw_mesh_desc;
  writePlacement(core, desc + fields.placement.offset, options);
  core.writeField(fields.geometry, desc, geometry, 'geometry');
  core.writeField(fields.visibility, desc, options.visibility, 'visibility');
  if (options.material === undefined) return desc;
  const color = linearColor(core, objectOf(options.material, 'material').color, 'material.color', 3);
  return core.write(mw_mesh_desc, desc, { material: { ...options.material, color } });
}

function writeTexture(stage: Stage, coating: number, name: 'texture' | 'normalMap', texture: unknown): void {
  const handle = texture && handleOf(stage, texture, name, name === 'texture' ? name : 'normal map');
  stage.core.writeField(mw_coating.fields[name], coating, handle === null ? 0 : handle, name);
}

/** It allocates only for a colour, since a page may move a mirror in every frame. */
export function writeMirror(stage: Stage, desc: number, options: Partial<MirrorOptions>): number {
  const { core } = stage;
  const { fields } = mw_mirror_desc;
  const coating = desc + fields.coating.offset;
  writePlacement(core, desc + fields.placement.offset, options);
  if (options.finish !== undefined)
    core.check(core.mw_coating_of(choiceOf(options.finish, 'finish', mw_finish), coating));
  core.write(PLAIN_COATING, coating, options);
  core.writeField(mw_coating.fields.color, coating, linearColor(core, options.color, 'color', 3), 'color');
  writeTexture(stage, coating, 'texture', options.texture);
  writeTexture(stage, coating, 'normalMap', options.normalMap);
  core.writeField(fields.resolution, desc, options.resolution, 'resolution');
  core.writeField(fields.clipBias, desc, options.clipBias, 'clipBias');
  core.writeField(fields.tint, desc, linearColor(core, options.tint, 'tint', 3), 'tint');
  return desc;
}

export function shapeStruct(core: Core, shape: MirrorShape): number {
  const given = objectOf(shape, 'shape') as Partial<Record<string, unknown>>;
  const pointer = core.struct(mw_mirror_shape, { type: given.type ?? null }, 'shape.');
  for (const size of SHAPE_SIZES[shape.type])
    core.write(mw_mirror_shape, pointer, { [size]: numberOf(given[size], `shape.${size}`) });
  if (shape.type !== 'polygon') return pointer;
  const points = core.copy(Float64Array.from(pointsOf(shape.points, 'shape.points')));
  return core.write(mw_mirror_shape, pointer, { points, pointCount: shape.points.length });
}
