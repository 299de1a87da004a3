import { objectOf } from '../arguments.js';
import { mw_mesh_desc } from '../generated/bindings.js';
import { geometryStruct, writeMesh } from './descriptions.js';
import { handleOf, type Stage } from './stage.js';
import type { Geometry, GeometryData, MeshOptions, Placed } from './types.js';

export function createGeometry({ core, surface, handles }: Stage, data: GeometryData): Geometry {
  const handle = core.handle((out) =>
    core.mw_geometry_create(surface.handle, geometryStruct(core, objectOf(data, 'data')), out),
  );
  const geometry = { dispose: surface.remover(() => core.mw_geometry_destroy(surface.handle, handle)) };
  handles.set(geometry, ['geometry', handle]);
  return geometry;
}

export function addMesh(stage: Stage, options: MeshOptions): Placed<MeshOptions> {
  const { core, surface, objects } = stage;
  const geometryOf = (geometry: unknown): number => handleOf(stage, geometry, 'geometry', 'geometry');
  const first = geometryOf(objectOf(options, 'options').geometry);
  const mesh = core.handle((out) => {
    const desc = writeMesh(core, core.filled(mw_mesh_desc, core.mw_mesh_defaults), options, first);
    return core.mw_mesh_create(surface.handle, desc, out);
  });
  const object: Placed<MeshOptions> = {
    set(changes) {
      const { geometry } = objectOf(changes, 'changes');
      const other = geometry === undefined ? geometry : geometryOf(geometry);
      core.check(core.mw_mesh_get(surface.handle, mesh, core.scratch));
      core.check(core.mw_mesh_set(surface.handle, mesh, writeMesh(core, core.scratch, changes, other)));
      surface.schedule();
    },
    remove: surface.remover(() => {
      objects.delete(mesh);
      return core.mw_mesh_destroy(surface.handle, mesh);
    }),
  };
  objects.set(mesh, object);
  stage.handles.set(object, ['mesh or model', mesh]);
  surface.schedule();
  return object;
}
