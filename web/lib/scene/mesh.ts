import { objectOf } from '../arguments.js';
import { mw_mesh_desc } from '../generated/bindings.js';
import type { Field } from '../wasm/struct.js';

import { geometryStruct, writeMesh } from './descriptions.js';
import { handleOf, type Stage } from './stage.js';
import type { Geometry, GeometryData, MeshOptions, Placed } from './types.js';

const POINT: Field = { offset: 0, type: 'double', length: 3 };

export function createGeometry({ core, surface, handles }: Stage, data: GeometryData): Geometry {
  const handle = core.handle((out) =>
    core.mw_geometry_create(surface.handle, geometryStruct(core, objectOf(data, 'data')), out),
  );
  const geometry = { dispose: surface.remover(() => core.mw_geometry_destroy(surface.handle, handle)) };
  handles.set(geometry, ['geometry', handle]);
  return geometry;
}

const geometryOf = (stage: Stage, geometry: unknown): number => handleOf(stage, geometry, 'geometry', 'geometry');

/** One small object and no closures, since a page may change thousands in each frame. */
class SceneMesh implements Placed<MeshOptions> {
  readonly #stage: Stage;
  readonly #handle: number;

  constructor(stage: Stage, handle: number) {
    this.#stage = stage;
    this.#handle = handle;
  }

  set(changes: Partial<MeshOptions>): void {
    const { core, surface } = this.#stage;
    const { position, rotation, scale, matrix, geometry, material, visibility } = objectOf(changes, 'changes');
    const keepsShape = rotation === undefined && scale === undefined && matrix === undefined && geometry === undefined;
    if (position !== undefined && keepsShape && material === undefined && visibility === undefined) {
      core.writeField(POINT, core.scratch, position, 'position');
      core.check(core.mw_mesh_move(surface.handle, this.#handle, core.scratch));
    } else {
      const other = geometry === undefined ? geometry : geometryOf(this.#stage, geometry);
      core.check(core.mw_mesh_get(surface.handle, this.#handle, core.scratch));
      core.check(core.mw_mesh_set(surface.handle, this.#handle, writeMesh(core, core.scratch, changes, other)));
    }
    surface.schedule();
  }

  remove(): void {
    const { core, surface, objects } = this.#stage;
    objects.delete(this.#handle);
    surface.remover(() => core.mw_mesh_destroy(surface.handle, this.#handle))();
  }
}

export function addMesh(stage: Stage, options: MeshOptions): Placed<MeshOptions> {
  const { core, surface, objects } = stage;
  const first = geometryOf(stage, objectOf(options, 'options').geometry);
  const mesh = core.handle((out) => {
    const desc = writeMesh(core, core.filled(mw_mesh_desc, core.mw_mesh_defaults), options, first);
    return core.mw_mesh_create(surface.handle, desc, out);
  });
  const object = new SceneMesh(stage, mesh);
  objects.set(mesh, object);
  stage.handles.set(object, ['mesh or model', mesh]);
  surface.schedule();
  return object;
}
