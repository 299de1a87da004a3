import type { Geometry, MeshOptions, MirrorOptions, Placed, Placement, Scene } from 'mirrorwarp';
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
  readonly #scene: Scene;
  readonly #meshes: Placed<MeshOptions>[] = [];
  readonly #geometries: Partial<Record<keyof typeof SHAPES, Geometry>> = {};

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  add(shape: keyof typeof SHAPES, material: Material, placement: Placement): Placed<MeshOptions> {
    const geometry = (this.#geometries[shape] ??= this.#scene.createGeometry(SHAPES[shape]()));
    const mesh = this.#scene.addMesh({ geometry, material, ...placement });
    this.#meshes.push(mesh);
    return mesh;
  }

  addMirror(options: MirrorOptions): void {
    this.mirrors.push(this.#scene.addMirror(options));
    this.mirrorOptions.push(options);
  }

  strike(): void {
    this.mirrorOptions.length = 0;
    for (const thing of [...this.#meshes.splice(0), ...this.mirrors.splice(0)]) thing.remove();
  }
}
