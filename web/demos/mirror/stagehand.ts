import type { Geometry, GeometryData, MeshOptions, MirrorOptions, Placed, Placement, Scene } from 'mirrorwarp';
import type { MeshRecord } from '../shared/mesh-snippet.js';
import * as shapes from '../shared/shapes.js';

type Material = NonNullable<MeshOptions['material']>;

const SHAPES = {
  box: shapes.box,
  panel: shapes.panel,
  sphere: shapes.sphere,
  cylinder: shapes.cylinder,
  cone: shapes.cone,
  knot: shapes.knot,
  rim: () => shapes.ring(0.008, 96),
  hoop: () => shapes.ring(0.06, 40),
};

/** Sets things on a scene, and remembers them so that they can all be struck again. */
export class Stagehand {
  readonly mirrors: Placed<MirrorOptions>[] = [];
  /** What each of them was made with. */
  readonly mirrorOptions: MirrorOptions[] = [];
  /** Each mesh as it is now. */
  readonly meshRecords: MeshRecord[] = [];
  readonly #scene: Scene;
  readonly #meshes: Placed<MeshOptions>[] = [];
  readonly #geometries: Partial<Record<keyof typeof SHAPES, [GeometryData, Geometry]>> = {};

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  add(name: keyof typeof SHAPES, material: Material, placement: Placement): Pick<Placed<Placement>, 'set'> {
    const [shape, geometry] = (this.#geometries[name] ??= this.#upload(SHAPES[name]()));
    const mesh = this.#scene.addMesh({ geometry, material, ...placement });
    const record = { shape, material, ...placement };
    this.#meshes.push(mesh);
    this.meshRecords.push(record);
    return {
      set(changes) {
        mesh.set(changes);
        Object.assign(record, changes);
      },
    };
  }

  #upload(shape: GeometryData): [GeometryData, Geometry] {
    return [shape, this.#scene.createGeometry(shape)];
  }

  addMirror(options: MirrorOptions): void {
    this.mirrors.push(this.#scene.addMirror(options));
    this.mirrorOptions.push(options);
  }

  strike(): void {
    this.mirrorOptions.length = this.meshRecords.length = 0;
    for (const thing of [...this.#meshes.splice(0), ...this.mirrors.splice(0)]) thing.remove();
  }
}
