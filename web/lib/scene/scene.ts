import factory from 'emscripten-modules/scene.js';
import { booleanOf, numberOf, objectOf } from '../arguments.js';
import { cameraOver, type Camera } from '../camera/camera.js';
import { forwardInput, interactiveCanvas } from '../canvas/input.js';
import { checkCanvas, Surface } from '../canvas/surface.js';
import { missing } from '../error.js';
import { mw_box, mw_hit, mw_input_outcome, mw_list, mw_scene_desc, mw_scene_stats } from '../generated/bindings.js';
import type { BlobOptions, Canvas, ExportOptions, Pixels } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import type { Core } from '../wasm/runtime.js';
import { shapeStruct, writeScene } from './descriptions.js';
import { addMesh, createGeometry } from './mesh.js';
import { mirrorOver, newMirrorDesc } from './mirror.js';
import { handleOf, type Stage } from './stage.js';
import type * as Api from './types.js';

const loadModule = lazyModule(factory, 'scene.wasm', () => new URL('./scene.wasm', import.meta.url));

const isBuiltIn = (environment: unknown): environment is 'studio' | null =>
  environment === null || environment === 'studio';

class CanvasScene extends EventTarget implements Api.Scene {
  readonly camera: Camera;
  readonly #core: Core;
  readonly #surface: Surface;
  readonly #stage: Stage;
  #environmentChanges = 0;
  #stopInput: (() => void) | undefined;
  /** When the last frame was, while anything is moving, or else NaN. */
  #movedAt = NaN;

  constructor(core: Core, canvas: Canvas, options: Api.SceneOptions) {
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
        contextRestored: () => {
          for (const refill of this.#stage.refills.values()) refill().catch(reportError);
        },
      };
      const attributes = { antialias: booleanOf(antialias, 'antialias'), stencil: true };
      return new Surface(core, canvas, attributes, painter, (context, out) => core.mw_scene_create(context, desc, out));
    });
    this.#stage = {
      core,
      surface: this.#surface,
      objects: new Map(),
      handles: new WeakMap(),
      refills: new Map(),
      wake: this.#wake,
    };
    this.camera = cameraOver(core, {
      load: (desc) => core.mw_scene_get_camera(this.#handle, desc),
      save: (desc) => {
        core.check(core.mw_scene_set_camera(this.#handle, desc));
        this.#surface.schedule();
      },
      viewport: () => [canvas.width, canvas.height],
    });
    this.#listen(Boolean(options.controls));
  }

  get #handle(): number {
    return this.#surface.handle;
  }

  get stats(): Api.SceneStats {
    return this.#core.result(mw_scene_stats, (out) => this.#core.mw_scene_get_stats(this.#handle, out));
  }

  set(changes: Api.SceneOptions): void {
    const core = this.#core;
    const { controls, environment } = objectOf(changes, 'changes');
    if (controls) interactiveCanvas(this.#surface.canvas, 'controls');
    this.#surface.change(() => {
      const desc = core.filled(mw_scene_desc, (out) => core.mw_scene_get(this.#handle, out));
      return core.mw_scene_set(this.#handle, writeScene(core, desc, changes));
    });
    if (environment !== undefined) this.#environmentChanges++;
    if (controls !== undefined) this.#listen(Boolean(controls));
  }

  async setEnvironment(source: string | URL | Blob | null, options: Api.LoadingOptions = {}): Promise<void> {
    if (isBuiltIn(source)) {
      this.set({ environment: source });
      return;
    }
    const change = ++this.#environmentChanges;
    const { loadPanorama } = await import('./panorama.js').catch(missing);
    await loadPanorama(this.#stage, source, options, () => change === this.#environmentChanges);
  }

  createGeometry(data: Api.GeometryData): Api.Geometry {
    return createGeometry(this.#stage, data);
  }

  addMesh(options: Api.MeshOptions): Api.Placed<Api.MeshOptions> {
    return addMesh(this.#stage, options);
  }

  addMirror(options: Api.MirrorOptions): Api.Placed<Api.MirrorOptions> {
    const core = this.#core;
    const mirror = core.handle((out) =>
      core.mw_mirror_create(this.#handle, newMirrorDesc(this.#stage, options), shapeStruct(core, options.shape), out),
    );
    return mirrorOver(this.#stage, [mirror]);
  }

  async addModel(source: Api.ModelSource, options: Api.ModelOptions & Api.LoadingOptions = {}): Promise<Api.Model> {
    return (await import('./model.js').catch(missing)).addModel(this.#stage, source, options);
  }

  async createTexture(source: Api.TextureSource, options: Api.TextureOptions = {}): Promise<Api.Texture> {
    return (await import('./texture.js').catch(missing)).createTexture(this.#stage, source, options);
  }

  setBackdrop(source: Api.TextureSource, options?: Api.BackdropOptions & Api.LoadingOptions): Promise<Api.Backdrop>;
  setBackdrop(source: null): Promise<null>;
  async setBackdrop(source: Api.TextureSource | null, options = {}): Promise<Api.Backdrop | null> {
    return (await import('./backdrop.js').catch(missing)).setBackdrop(this.#stage, source, options, this);
  }

  #objectOf(object: unknown): number {
    return object === undefined ? 0 : handleOf(this.#stage, object, 'object', 'mesh or model');
  }

  boxOf(object?: object): Api.Box {
    return this.#core.result(mw_box, (out) => this.#core.mw_scene_get_box(this.#handle, this.#objectOf(object), out));
  }

  frame(options: { object?: object; margin?: number } = {}): void {
    const { object, margin = 0.05 } = objectOf(options, 'options');
    this.#surface.change(() =>
      this.#core.mw_scene_frame(this.#handle, this.#objectOf(object), numberOf(margin, 'margin')),
    );
  }

  pick(x: number, y: number): Api.Picked {
    const core = this.#core;
    const { data, count } = core.result(mw_list, (out) =>
      core.mw_scene_pick(this.#handle, numberOf(x, 'x'), numberOf(y, 'y'), out),
    );
    const picked: Api.Picked = { hit: null, mirrors: [] };
    for (let i = 0; i < count; i++) {
      const { object: handle, node, isMirror, ...where } = core.read(mw_hit, data + i * mw_hit.size);
      const object: Partial<Api.Model> = this.#stage.objects.get(handle) ?? {};
      if (isMirror) picked.mirrors.push({ object, ...where });
      else picked.hit = { object, node: object.nodes?.[node], ...where };
    }
    return picked;
  }

  async exportPixels(options: ExportOptions = {}): Promise<Pixels> {
    const { collectPixels, tilesOf } = await import('./still.js').catch(missing);
    return collectPixels(await tilesOf(this.#stage, options), options);
  }

  async exportBlob(options: BlobOptions = {}): Promise<Blob> {
    const { collectBlob, tilesOf } = await import('./still.js').catch(missing);
    return collectBlob(await tilesOf(this.#stage, options), options);
  }

  render(): void {
    this.#surface.render();
  }

  dispose(): void {
    this.#listen(false);
    this.#stage.backdrop?.remove();
    this.#stage.refills.clear();
    this.#surface.dispose(this.#core.mw_scene_destroy);
  }

  readonly #wake = (): void => {
    this.#movedAt ||= performance.now();
    this.#surface.schedule();
  };

  #draw(): void {
    const core = this.#core;
    let moved = false;
    if (this.#movedAt) {
      const now = performance.now();
      const seconds = (now - this.#movedAt) / 1000;
      core.check(core.mw_scene_advance(this.#handle, seconds, core.scratch));
      const redraw = core.readField(mw_input_outcome.fields.redraw, core.scratch);
      this.#movedAt = redraw ? now : NaN;
      if (redraw) this.#surface.schedule();
      moved = core.readField(mw_input_outcome.fields.viewMoved, core.scratch) === true;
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
        if (redraw) this.#wake();
      },
    });
  }
}

export async function createScene(canvas: Canvas, options: Api.SceneOptions): Promise<Api.Scene> {
  checkCanvas(canvas);
  const { environment = 'studio' } = objectOf(options, 'options');
  const scene = new CanvasScene(await loadModule(), canvas, {
    ...options,
    environment: isBuiltIn(environment) ? environment : null,
  });
  try {
    await scene.setEnvironment(environment);
  } catch (error) {
    scene.dispose();
    throw error;
  }
  return scene;
}
