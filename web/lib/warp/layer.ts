import { choiceOf, objectOf, vec2Of } from '../arguments.js';
import { contentBox } from '../canvas/input.js';
import { mustBe } from '../error.js';
import { mw_homography, mw_layer_desc, mw_layer_info, mw_point2 } from '../generated/bindings.js';
import type { Quad, Vec2 } from '../types.js';
import type { Core } from '../wasm/runtime.js';
import { readLayer, writeLayer } from './layer-settings.js';
import { openSource, withPicture, type OpenSource, type Picture } from './source.js';
import type { Stage } from './stage.js';
import type { Layer, LayerSettings, Source } from './types.js';

export class WarpLayer implements Layer {
  readonly handle: number;
  readonly isBackdrop: boolean;
  readonly #core: Core;
  readonly #stage: Stage;
  readonly #handles: [warp: number, layer: number];
  #name: string;
  #opened: OpenSource;
  #hasNewFrame = false;
  #sourceCalls = 0;

  /** `picture` is the one that `opened` is lending. The layer keeps itself on the stage until it is removed. */
  constructor(
    stage: Stage,
    opened: OpenSource,
    picture: Picture,
    settings: Partial<LayerSettings>,
    isBackdrop: boolean,
  ) {
    const { core } = stage;
    this.handle = core.handle((out) => {
      const desc = writeLayer(core, core.filled(mw_layer_desc, core.mw_layer_defaults), settings, isBackdrop);
      return withPicture(core, picture, (pointer) => core.mw_layer_create(stage.handle, desc, pointer, out));
    });
    this.isBackdrop = isBackdrop;
    this.#core = core;
    this.#stage = stage;
    this.#handles = [stage.handle, this.handle];
    this.#name = settings.name ?? '';
    this.#opened = this.#watched(opened);
    stage.layers.set(this.handle, this);
    if (this.video && this.#alike.length > 1) this.#takeFrame();
    stage.schedule();
  }

  readonly #load = (desc: number): number => this.#core.mw_layer_get(this.#stage.handle, this.handle, desc);

  readonly #save = (changes: Partial<LayerSettings>): number => {
    const core = this.#core;
    core.check(this.#load(core.scratch));
    return core.mw_layer_set(this.#stage.handle, this.handle, writeLayer(core, core.scratch, changes));
  };

  get #info(): mw_layer_info {
    return this.#core.result(mw_layer_info, (out) => this.#core.mw_layer_get_info(...this.#handles, out));
  }

  set(changes: Partial<LayerSettings>): void {
    if ((objectOf(changes, 'changes') as { source?: unknown }).source !== undefined)
      throw mustBe('source', 'changed with setSource');
    this.#stage.change(this.#save, changes);
    this.#name = changes.name ?? this.#name;
  }

  get(): LayerSettings {
    return readLayer(this.#core, this.#name, this.#core.result(mw_layer_desc, this.#load));
  }

  get name(): string {
    return this.#name;
  }

  get corners(): Quad {
    return this.get().corners;
  }

  get shape(): Layer['shape'] {
    return this.#info.shape;
  }

  get size(): Vec2 {
    return this.#info.size;
  }

  get homography(): number[] | null {
    return this.#info.homography.matrix;
  }

  get opened(): OpenSource {
    return this.#opened;
  }

  get source(): Source {
    return this.#opened.given;
  }

  get video(): HTMLVideoElement | null {
    return this.#opened.video ?? null;
  }

  matrix3d(size: Vec2): string | null {
    const { canvas } = this.#stage.surface;
    const { width, height } = 'style' in canvas ? contentBox(canvas) : canvas;
    const { css } = this.#core.result(mw_homography, (out) =>
      this.#core.mw_layer_pin(...this.#handles, ...vec2Of(size, 'size'), width, height, out),
    );
    return css && `matrix3d(${css.join(', ')})`;
  }

  toStage(point: Vec2): Vec2 | null {
    return this.#core.result(mw_point2, (out) =>
      this.#core.mw_layer_to_stage(...this.#handles, ...vec2Of(point, 'point'), out),
    ).point;
  }

  toSource(point: Vec2): Vec2 | null {
    return this.#core.result(mw_point2, (out) =>
      this.#core.mw_layer_to_source(...this.#handles, ...vec2Of(point, 'point'), out),
    ).point;
  }

  flip(direction: 'horizontal' | 'vertical'): void {
    const halfTurns = choiceOf(direction, 'direction', ['horizontal', 'vertical']);
    this.#stage.change(() => this.#core.mw_layer_reorient(...this.#handles, 1, 2 * halfTurns));
  }

  turn(quarters = 1): void {
    if (!Number.isInteger(quarters)) throw mustBe('quarters', 'a whole number');
    this.#stage.change(() => this.#core.mw_layer_reorient(...this.#handles, 0, quarters));
  }

  async setSource(source: Source): Promise<void> {
    const call = ++this.#sourceCalls;
    let unused = await openSource(this.#core, source);
    try {
      await unused.read((picture) => {
        if (call !== this.#sourceCalls) return;
        this.#upload(picture);
        [this.#opened, unused] = [this.#watched(unused), this.#opened];
        this.#stage.schedule();
      });
    } finally {
      unused.close?.();
    }
  }

  refresh(): void {
    // A video's frame is taken when it is drawn, once for all layers that show it.
    const picture = this.video ? undefined : this.#opened.now?.();
    if (picture) this.#upload(picture);
    else this.get(); // A removed layer is an error, whatever its source.
    this.#hasNewFrame = this.video !== null;
    this.#stage.schedule();
  }

  remove(): void {
    this.#stage.surface.remover(() => this.#core.mw_layer_destroy(...this.#handles))();
    this.#stage.layers.delete(this.handle);
    this.#stage.schedule();
    this.#opened.close?.();
  }

  catchUp(): void {
    if (this.#hasNewFrame) this.#takeFrame();
  }

  /** Layers that show one video share its texture. */
  get #alike(): WarpLayer[] {
    return [...this.#stage.layers.values()].filter((layer) => layer.video === this.video);
  }

  #takeFrame(): void {
    const picture = this.#opened.now?.();
    this.#hasNewFrame = false;
    if (!picture || picture.width === 0) return;
    const alike = this.#alike;
    for (const layer of alike) layer.#hasNewFrame = false;
    this.#upload(picture, alike);
  }

  async reupload(): Promise<void> {
    const opened = this.#opened;
    await opened.read((picture) => {
      if (opened === this.#opened && this.#stage.layers.has(this.handle)) this.#upload(picture);
    });
    this.#stage.schedule();
  }

  #watched(opened: OpenSource): OpenSource {
    this.#hasNewFrame = false;
    opened.watch?.(() => {
      this.#hasNewFrame = true;
      this.#stage.schedule();
    });
    return opened;
  }

  #upload(picture: Picture, layers: WarpLayer[] = [this]): void {
    const core = this.#core;
    const handles = Uint32Array.from(layers, ({ handle }) => handle);
    const set = (pointer: number): number =>
      core.mw_layers_set_picture(this.#stage.handle, core.copy(handles), handles.length, pointer);
    core.check(core.scoped(() => withPicture(core, picture, set)));
  }
}

/** Opens a source and makes a layer of it once `ready` has settled. If that fails, the source is closed again. */
export async function createLayer(
  stage: Stage,
  source: Source,
  settings: Partial<LayerSettings>,
  isBackdrop: boolean,
  ready?: Promise<unknown>,
): Promise<WarpLayer> {
  const opened = await openSource(stage.core, source);
  await ready;
  return opened
    .read((picture) => new WarpLayer(stage, opened, picture, settings, isBackdrop))
    .catch((error: unknown) => {
      opened.close?.();
      throw error;
    });
}
