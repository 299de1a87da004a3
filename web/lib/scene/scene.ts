import factory from 'emscripten-modules/scene.js';
import { booleanOf, objectOf } from '../arguments.js';
import { cameraOver, type Camera } from '../camera/camera.js';
import { forwardInput, interactiveCanvas } from '../canvas/input.js';
import { checkCanvas, Surface } from '../canvas/surface.js';
import { mustBe } from '../error.js';
import {
  mw_input_outcome,
  mw_mesh_desc,
  mw_mirror_desc,
  mw_scene_desc,
  mw_scene_stats,
} from '../generated/bindings.js';
import type { Canvas } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import type { Core } from '../wasm/runtime.js';
import { geometryStruct, shapeStruct, writeMesh, writeMirror, writeScene } from './descriptions.js';
import type {
  Geometry,
  GeometryData,
  MeshOptions,
  MirrorOptions,
  Placed,
  Scene,
  SceneOptions,
  SceneStats,
} from './types.js';

const loadModule = lazyModule(factory, () => new URL('./scene.wasm', import.meta.url));

class CanvasScene extends EventTarget implements Scene {
  readonly camera: Camera;
  readonly #core: Core;
  readonly #surface: Surface;
  readonly #geometries = new WeakMap<Geometry, number>();
  #stopInput: (() => void) | undefined;
  /** When the camera last moved, while the controls still have motion to pay out. */
  #movedAt: number | undefined;

  constructor(core: Core, canvas: Canvas, options: SceneOptions) {
    super();
    const { antialias = true } = options;
    if (options.controls) interactiveCanvas(canvas, 'controls');
    this.#core = core;
    this.#surface = core.scoped(() => {
      const desc = writeScene(core, core.filled(mw_scene_desc, core.mw_scene_defaults), options);
      const painter = {
        draw: () => {
          this.#draw();
        },
        contextLost: () => core.mw_scene_release_gpu(this.#handle),
      };
      const attributes = { antialias: booleanOf(antialias, 'antialias'), stencil: true };
      return new Surface(core, canvas, attributes, painter, (context, out) => core.mw_scene_create(context, desc, out));
    });
    this.camera = cameraOver(core, {
      load: (desc) => core.mw_scene_get_camera(this.#handle, desc),
      save: (desc) => {
        this.#surface.change(() => core.mw_scene_set_camera(this.#handle, desc));
      },
      viewport: () => [canvas.width, canvas.height],
    });
    this.#listen(Boolean(options.controls));
  }

  get #handle(): number {
    return this.#surface.handle;
  }

  get stats(): SceneStats {
    return this.#core.result(mw_scene_stats, (out) => this.#core.mw_scene_get_stats(this.#handle, out));
  }

  set(changes: SceneOptions): void {
    const core = this.#core;
    const { controls } = objectOf(changes, 'changes');
    if (controls) interactiveCanvas(this.#surface.canvas, 'controls');
    this.#surface.change(() => {
      const desc = core.filled(mw_scene_desc, (out) => core.mw_scene_get(this.#handle, out));
      return core.mw_scene_set(this.#handle, writeScene(core, desc, changes));
    });
    if (controls !== undefined) this.#listen(Boolean(controls));
  }

  createGeometry(data: GeometryData): Geometry {
    const core = this.#core;
    const handle = core.handle((out) =>
      core.mw_geometry_create(this.#handle, geometryStruct(core, objectOf(data, 'data')), out),
    );
    const geometry = { dispose: this.#surface.remover(() => core.mw_geometry_destroy(this.#handle, handle)) };
    this.#geometries.set(geometry, handle);
    return geometry;
  }

  #handleOf(geometry: Geometry): number {
    const handle = this.#geometries.get(geometry);
    if (!handle) throw mustBe('geometry', "from this scene's createGeometry");
    return handle;
  }

  addMesh(options: MeshOptions): Placed<MeshOptions> {
    const core = this.#core;
    const geometry = this.#handleOf(objectOf(options, 'options').geometry);
    const mesh = core.handle((out) =>
      core.mw_mesh_create(
        this.#handle,
        writeMesh(core, core.filled(mw_mesh_desc, core.mw_mesh_defaults), options, geometry),
        out,
      ),
    );
    this.#surface.schedule();
    return {
      set: (changes) => {
        const { geometry: other } = objectOf(changes, 'changes');
        this.#surface.change(() => {
          const desc = core.filled(mw_mesh_desc, (out) => core.mw_mesh_get(this.#handle, mesh, out));
          return core.mw_mesh_set(
            this.#handle,
            mesh,
            writeMesh(core, desc, changes, other === undefined ? other : this.#handleOf(other)),
          );
        });
      },
      remove: this.#surface.remover(() => core.mw_mesh_destroy(this.#handle, mesh)),
    };
  }

  addMirror(options: MirrorOptions): Placed<MirrorOptions> {
    const core = this.#core;
    const mirror = core.handle((out) => {
      const desc = writeMirror(
        core,
        core.filled(mw_mirror_desc, core.mw_mirror_defaults),
        objectOf(options, 'options'),
      );
      return core.mw_mirror_create(this.#handle, desc, shapeStruct(core, options.shape), out);
    });
    this.#surface.schedule();
    return {
      set: (changes) => {
        const { shape } = objectOf(changes, 'changes');
        this.#surface.change(() => {
          const desc = core.filled(mw_mirror_desc, (out) => core.mw_mirror_get(this.#handle, mirror, out));
          return core.mw_mirror_set(
            this.#handle,
            mirror,
            writeMirror(core, desc, changes),
            shape === undefined ? 0 : shapeStruct(core, shape),
          );
        });
      },
      remove: this.#surface.remover(() => core.mw_mirror_destroy(this.#handle, mirror)),
    };
  }

  render(): void {
    this.#surface.render();
  }

  dispose(): void {
    this.#listen(false);
    this.#surface.dispose(this.#core.mw_scene_destroy);
  }

  #draw(): void {
    const core = this.#core;
    let moved = false;
    if (this.#movedAt !== undefined) {
      const now = performance.now();
      const seconds = (now - this.#movedAt) / 1000;
      const { redraw, viewMoved } = core.result(mw_input_outcome, (out) =>
        core.mw_scene_advance(this.#handle, seconds, out),
      );
      this.#movedAt = redraw ? now : undefined;
      if (redraw) this.#surface.schedule();
      moved = viewMoved;
    }
    core.check(core.mw_scene_render(this.#handle));
    if (moved) this.dispatchEvent(new Event('camerachange'));
  }

  #listen(wanted: boolean): void {
    const core = this.#core;
    if (!wanted) {
      this.#stopInput?.();
      this.#stopInput = undefined;
      return;
    }
    this.#stopInput ??= forwardInput(core, interactiveCanvas(this.#surface.canvas, 'controls'), {
      pointer: (event, out) => core.mw_scene_pointer(this.#handle, event, out),
      key: (event, out) => core.mw_scene_key(this.#handle, event, out),
      wheel: (_event, delta, out) => core.mw_scene_wheel(this.#handle, delta, out),
      respond: ({ redraw }) => {
        if (!redraw) return;
        this.#movedAt ??= performance.now();
        this.#surface.schedule();
      },
    });
  }
}

export async function createScene(canvas: Canvas, options: SceneOptions): Promise<Scene> {
  checkCanvas(canvas);
  return new CanvasScene(await loadModule(), canvas, objectOf(options, 'options'));
}
