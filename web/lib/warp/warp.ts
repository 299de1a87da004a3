import factory from 'emscripten-modules/warp.js';
import { objectOf } from '../arguments.js';
import { linearColor } from '../canvas/color.js';
import { contentBox, forwardInput, interactiveCanvas } from '../canvas/input.js';
import { checkCanvas, Surface } from '../canvas/surface.js';
import { mw_layer_desc, mw_warp_desc } from '../generated/bindings.js';
import type { Canvas } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import type { Core } from '../wasm/runtime.js';
import { WarpLayer, withPicture, writeLayer } from './layer.js';
import { openSource } from './source.js';
import type { Layer, LayerOptions, Warp, WarpOptions } from './types.js';

const loadModule = lazyModule(factory, () => new URL('./warp.wasm', import.meta.url));

function writeWarp(core: Core, desc: number, canvas: Canvas, { stage, background, editable }: WarpOptions): number {
  if (editable) interactiveCanvas(canvas, 'editable');
  return core.write(mw_warp_desc, desc, {
    stage,
    editable,
    background: linearColor(core, background, 'background', 4),
  });
}

class CanvasWarp extends EventTarget implements Warp {
  readonly #core: Core;
  readonly #surface: Surface;
  readonly #layers = new Set<WarpLayer>();
  #lastAdded: Promise<unknown> = Promise.resolve();
  #stopInput: (() => void) | undefined;

  constructor(core: Core, canvas: Canvas, options: WarpOptions) {
    super();
    this.#core = core;
    this.#surface = core.scoped(() => {
      const { stage = [canvas.width || 1, canvas.height || 1] } = options;
      const desc = writeWarp(core, core.filled(mw_warp_desc, core.mw_warp_defaults), canvas, { ...options, stage });
      const painter = {
        draw: () => {
          this.#draw();
        },
        contextLost: () => core.mw_warp_release_gpu(this.#handle),
        contextRestored: () => {
          for (const layer of this.#layers) layer.restore().catch(reportError);
        },
      };
      // Edges are smoothed in the shader.
      return new Surface(core, canvas, { antialias: false, depth: false }, painter, (context, out) =>
        core.mw_warp_create(context, desc, out),
      );
    });
    this.#listen(options.editable ?? false);
  }

  get #handle(): number {
    return this.#surface.handle;
  }

  #desc(): number {
    return this.#core.filled(mw_warp_desc, (out) => this.#core.mw_warp_get(this.#handle, out));
  }

  set(changes: WarpOptions): void {
    const { editable } = objectOf(changes, 'changes');
    this.#surface.change(() =>
      this.#core.mw_warp_set(this.#handle, writeWarp(this.#core, this.#desc(), this.#surface.canvas, changes)),
    );
    if (editable !== undefined) this.#listen(editable);
  }

  addLayer(options: LayerOptions): Promise<Layer> {
    const added = this.#addAfter(this.#lastAdded, options);
    this.#lastAdded = Promise.allSettled([this.#lastAdded, added]).then(() => undefined);
    return added;
  }

  /** Sources load side by side, but layers stack in the order of the calls. */
  async #addAfter(earlier: Promise<unknown>, options: LayerOptions): Promise<Layer> {
    const core = this.#core;
    const source = await openSource(objectOf(options, 'options').source);
    await earlier;
    return source.read((image) => {
      const handle = core.handle((out) => {
        const desc = writeLayer(core, core.filled(mw_layer_desc, core.mw_layer_defaults), options);
        return withPicture(core, image, (picture) => core.mw_layer_create(this.#handle, desc, picture, out));
      });
      this.#surface.schedule();
      return new WarpLayer(core, this.#surface, handle, source, this.#layers);
    });
  }

  render(): void {
    this.#surface.render();
  }

  dispose(): void {
    this.#listen(false);
    this.#layers.clear();
    this.#surface.dispose(this.#core.mw_warp_destroy);
  }

  #draw(): void {
    const core = this.#core;
    if (this.#stopInput) {
      const canvas = interactiveCanvas(this.#surface.canvas, 'editable');
      const pixelRatio = canvas.width / contentBox(canvas).width || 1;
      core.check(
        core.scoped(() => core.mw_warp_set(this.#handle, core.write(mw_warp_desc, this.#desc(), { pixelRatio }))),
      );
    }
    core.check(core.mw_warp_render(this.#handle));
  }

  #listen(wanted: boolean): void {
    const core = this.#core;
    if (!wanted) {
      this.#stopInput?.();
      this.#stopInput = undefined;
      return;
    }
    this.#stopInput ??= forwardInput(core, interactiveCanvas(this.#surface.canvas, 'editable'), {
      pointer: (event, out) => core.mw_warp_pointer(this.#handle, event, out),
      key: (event, out) => core.mw_warp_key(this.#handle, event, out),
      respond: ({ redraw, changed, committed }) => {
        if (redraw) this.#surface.schedule();
        if (changed) this.dispatchEvent(new Event('input'));
        if (committed) this.dispatchEvent(new Event('change'));
      },
    });
  }
}

export async function createWarp(canvas: Canvas, options: WarpOptions): Promise<Warp> {
  checkCanvas(canvas);
  return new CanvasWarp(await loadModule(), canvas, objectOf(options, 'options'));
}
