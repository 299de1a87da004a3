import factory from 'emscripten-modules/warp.js';
import { objectOf } from '../arguments.js';
import { linearColor } from '../canvas/color.js';
import type * as Collectors from '../canvas/export.js';
import { contentBox, forwardInput, interactiveCanvas } from '../canvas/input.js';
import { checkCanvas, Surface } from '../canvas/surface.js';
import { missing, mustBe } from '../error.js';
import {
  mw_export,
  mw_export_desc,
  mw_grip,
  mw_input_outcome,
  mw_key_event,
  mw_warp_desc,
} from '../generated/bindings.js';
import type { BlobOptions, Canvas, ExportOptions, Pixels } from '../types.js';
import { lazyModule } from '../wasm/load.js';
import type { Core } from '../wasm/runtime.js';
import { HandleButtons } from './handle-buttons.js';
import { createLayer, WarpLayer } from './layer.js';

import type { LayoutTarget } from './layout.js';
import { openSource } from './source.js';
import { Stage } from './stage.js';
import type {
  Layer,
  LayerOptions,
  Layout,
  LoadOptions,
  Output,
  SaveOptions,
  Source,
  Warp,
  WarpOptions,
  WarpSettings,
} from './types.js';

const loadModule = lazyModule(factory, 'warp.wasm', () => new URL('./warp.wasm', import.meta.url));

/** Edges are smoothed in the shader. */
const ATTRIBUTES = { antialias: false, depth: false };

function writeWarp(core: Core, desc: number, canvas: Canvas, changes: Partial<WarpSettings>): number {
  if (changes.editable) interactiveCanvas(canvas, 'editable');
  return core.write(mw_warp_desc, desc, {
    ...changes,
    background: linearColor(core, changes.background, 'background', 4),
  });
}

class CanvasWarp extends EventTarget implements Warp {
  readonly #core: Core;
  readonly #stage: Stage;
  #stageIsGiven: boolean;
  #lastAdded: Promise<unknown> = Promise.resolve();
  #editing: { buttons: HandleButtons; stopInput: () => void } | undefined;

  constructor(core: Core, canvas: Canvas, options: WarpOptions) {
    super();
    this.#core = core;
    this.#stageIsGiven = options.stage !== undefined;
    const surface = core.scoped(() => {
      const { stage = [canvas.width || 1, canvas.height || 1] } = options;
      const desc = writeWarp(core, core.filled(mw_warp_desc, core.mw_warp_defaults), canvas, { ...options, stage });
      return this.#surfaceOn(canvas, false, (context, out) => core.mw_warp_create(context, desc, out));
    });
    this.#stage = new Stage(core, surface);
    this.#setEditing(options.editable ?? false);
  }

  #surfaceOn(canvas: Canvas, isOutput: boolean, create: (context: number, out: number) => number): Surface {
    const core = this.#core;
    const output = (): number => (isOutput ? surface.handle : 0);
    const surface: Surface = new Surface(
      core,
      canvas,
      ATTRIBUTES,
      {
        draw: () => {
          this.#stage.catchUp();
          if (!isOutput && this.#editing) this.#followCanvas(this.#editing.buttons);
          core.check(core.mw_warp_render(this.#handle, output()));
        },
        contextLost: () => core.mw_warp_release_gpu(this.#handle, output()),
        contextRestored: () => void this.#stage.reupload().catch(reportError),
      },
      create,
    );
    return surface;
  }

  get #handle(): number {
    return this.#stage.handle;
  }

  readonly #load = (desc: number): number => this.#core.mw_warp_get(this.#handle, desc);

  set(changes: Partial<WarpSettings>): void {
    const core = this.#core;
    const { editable, stage } = objectOf(changes, 'changes');
    this.#stage.change(() =>
      core.mw_warp_set(
        this.#handle,
        writeWarp(core, core.filled(mw_warp_desc, this.#load), this.#stage.surface.canvas, changes),
      ),
    );
    this.#stageIsGiven ||= stage !== undefined;
    if (editable !== undefined) this.#setEditing(editable);
  }

  get(): WarpSettings {
    const { stage, background, grid, editable, tool, zoom, center } = this.#core.result(mw_warp_desc, this.#load);
    return { stage, background, grid, editable, tool, zoom, center };
  }

  /** Sources load side by side, but take effect in the order of the calls. */
  #inTurn<T>(work: (turn: Promise<unknown>) => Promise<T>): Promise<T> {
    const done = work(this.#lastAdded);
    this.#lastAdded = Promise.allSettled([this.#lastAdded, done]).then(() => undefined);
    return done;
  }

  addLayer(options: LayerOptions): Promise<Layer> {
    return this.#inTurn(async (turn) =>
      createLayer(this.#stage, objectOf(options, 'options').source, { ...options }, false, turn),
    );
  }

  get layers(): Layer[] {
    return this.#stage.stack.filter((layer) => !layer.isBackdrop);
  }

  get backdrop(): Layer | null {
    return this.#stage.stack.find((layer) => layer.isBackdrop) ?? null;
  }

  setBackdrop(source: Source | null): Promise<void> {
    return this.#inTurn(async (turn) => {
      const added = source === null ? await turn : await createLayer(this.#stage, source, {}, true, turn);
      for (const layer of this.#stage.stack) if (layer.isBackdrop && layer !== added) layer.remove();
      if (!(added instanceof WarpLayer) || this.#stageIsGiven) return;
      this.set({ stage: added.size });
      this.#stageIsGiven = false;
    });
  }

  // eslint-disable-next-line @typescript-eslint/related-getter-setter-pairs -- A layer cannot be deselected.
  get selected(): Layer | null {
    return this.#stage.layers.get(this.#stage.info.selected) ?? null;
  }

  set selected(layer: Layer) {
    if (!(layer instanceof WarpLayer)) throw mustBe('selected', 'a layer');
    this.#select({ layer: layer.handle });
  }

  #select(grip: Partial<mw_grip>): void {
    this.#stage.surface.change(() => this.#core.mw_warp_select(this.#handle, this.#core.struct(mw_grip, grip)));
  }

  checkpoint(): void {
    this.#core.check(this.#core.mw_warp_checkpoint(this.#handle));
  }

  undo(): void {
    this.#press('undo');
  }

  redo(): void {
    this.#press('redo');
  }

  #press(key: mw_key_event['key']): void {
    const core = this.#core;
    this.#respond(
      core.result(mw_input_outcome, (out) => core.mw_warp_key(this.#handle, core.struct(mw_key_event, { key }), out)),
    );
  }

  get canUndo(): boolean {
    return this.#stage.info.canUndo;
  }

  get canRedo(): boolean {
    return this.#stage.info.canRedo;
  }

  exportPixels(options: ExportOptions = {}): Promise<Pixels> {
    return this.#export(options, ({ collectPixels }, tiles) => collectPixels(tiles, options));
  }

  exportBlob(options: BlobOptions = {}): Promise<Blob> {
    return this.#export(options, ({ collectBlob }, tiles) => collectBlob(tiles, options));
  }

  /** What the export shows is fixed at once, before the code that collects it has loaded. */
  async #export<T>(
    options: ExportOptions,
    collect: (code: typeof Collectors, tiles: Collectors.Tiles) => Promise<T>,
  ): Promise<T> {
    const core = this.#core;
    this.#stage.catchUp();
    const running = core.result(mw_export, (out) =>
      core.mw_export_create(this.#handle, core.struct(mw_export_desc, objectOf(options, 'options')), out),
    );
    try {
      const draw = (_index: number, out: number): number => core.mw_export_next(this.#handle, running.handle, out);
      return await collect(await import('../canvas/export.js').catch(missing), {
        ...running,
        core,
        draw,
        frozen: true,
      });
    } finally {
      core.mw_export_destroy(this.#handle, running.handle);
    }
  }

  async saveLayout(options: SaveOptions = {}): Promise<Layout> {
    return (await import('./layout.js').catch(missing)).saveLayout(this.#stage.stack, this.get(), options);
  }

  loadLayout(layout: Layout | string | Blob, options: LoadOptions = {}): Promise<void> {
    return this.#inTurn(async (turn) => {
      const [{ loadLayout }] = await Promise.all([import('./layout.js').catch(missing), turn]);
      const stage = this.#stage;
      const target: LayoutTarget = {
        stack: () => stage.stack,
        open: (source) => openSource(this.#core, source),
        add: (...parts) => new WarpLayer(stage, ...parts),
        apply: (settings) => {
          this.set(settings);
          this.#stageIsGiven = settings.stage.join() !== stage.stack.findLast((layer) => layer.isBackdrop)?.size.join();
        },
      };
      await loadLayout(target, layout, options);
    });
  }

  async addOutput(canvas: Canvas): Promise<Output> {
    checkCanvas(canvas);
    const { core, outputs } = this.#stage;
    const surface = this.#surfaceOn(canvas, true, (context, out) => core.mw_output_create(this.#handle, context, out));
    const remove = (): void => {
      this.#removeOutput(surface);
    };
    outputs.add(surface);
    await this.#stage.reupload().catch((error: unknown) => {
      remove();
      throw error;
    });
    return {
      render: () => {
        surface.render();
      },
      remove,
    };
  }

  #removeOutput(surface: Surface): void {
    surface.dispose((output) => this.#core.mw_output_destroy(this.#handle, output));
    this.#stage.outputs.delete(surface);
  }

  render(): void {
    this.#stage.surface.render();
  }

  dispose(): void {
    this.#setEditing(false);
    for (const surface of this.#stage.outputs) this.#removeOutput(surface);
    this.#stage.surface.dispose(this.#core.mw_warp_destroy);
    for (const layer of this.#stage.layers.values()) layer.remove();
  }

  /** Handles keep their size in CSS pixels, and their buttons keep up with them. */
  #followCanvas(buttons: HandleButtons): void {
    const core = this.#core;
    const canvas = interactiveCanvas(this.#stage.surface.canvas, 'editable');
    const pixelRatio = canvas.width / contentBox(canvas).width || 1;
    core.check(
      core.scoped(() =>
        core.mw_warp_set(this.#handle, core.write(mw_warp_desc, core.filled(mw_warp_desc, this.#load), { pixelRatio })),
      ),
    );
    const names = this.#stage.stack
      .filter((layer) => !layer.isBackdrop)
      .map((layer, i) => [layer.handle, layer.name || `Layer ${String(i + 1)}`] as const);
    buttons.update((out) => core.mw_warp_get_grips(this.#handle, out), new Map(names));
  }

  #respond({ redraw, changed, committed, selected, viewMoved }: mw_input_outcome): void {
    if (redraw) (changed ? this.#stage : this.#stage.surface).schedule();
    for (const [type, happened] of Object.entries({
      select: selected,
      viewchange: viewMoved,
      input: changed,
      change: committed,
    })) {
      if (happened) this.dispatchEvent(new Event(type));
    }
  }

  #setEditing(wanted: boolean): void {
    if (!wanted) {
      this.#editing?.stopInput();
      this.#editing?.buttons.clear();
      this.#editing = undefined;
      return;
    }
    const core = this.#core;
    const canvas = interactiveCanvas(this.#stage.surface.canvas, 'editable');
    this.#editing ??= {
      buttons: new HandleButtons(core, canvas, (grip) => {
        const before = this.selected;
        this.#select(grip);
        if (this.selected !== before) this.dispatchEvent(new Event('select'));
      }),
      stopInput: forwardInput(core, canvas, {
        pointer: (event, out) => core.mw_warp_pointer(this.#handle, event, out),
        key: (event, out) => core.mw_warp_key(this.#handle, event, out),
        wheel: (event, delta, out) => core.mw_warp_wheel(this.#handle, event, delta, out),
        // A page of editable pictures must still scroll.
        wantsWheel: (event) => event.ctrlKey || canvas.matches(':focus-within'),
        respond: (outcome) => {
          this.#respond(outcome);
        },
      }),
    };
  }
}

export async function createWarp(canvas: Canvas, options: WarpOptions): Promise<Warp> {
  checkCanvas(canvas);
  const warp = new CanvasWarp(await loadModule(), canvas, objectOf(options, 'options'));
  if (options.backdrop === undefined) return warp;
  await warp.setBackdrop(options.backdrop).catch((error: unknown) => {
    warp.dispose();
    throw error;
  });
  return warp;
}
