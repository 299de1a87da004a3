import { objectOf, pointsOf, vec2Of } from '../arguments.js';
import type { Surface } from '../canvas/surface.js';
import { mw_layer_desc, mw_layer_info, mw_picture, mw_point2 } from '../generated/bindings.js';
import type { Vec2 } from '../types.js';
import type { Core } from '../wasm/runtime.js';
import type { OpenSource, Uploadable } from './source.js';
import type { Layer, LayerOptions, Quad } from './types.js';

export function writeLayer(core: Core, desc: number, { corners, mode }: Omit<LayerOptions, 'source'>): number {
  return core.write(mw_layer_desc, desc, {
    mode,
    corners: corners === undefined ? corners : pointsOf(corners, 'corners', 4),
  });
}

export function withPicture(core: Core, image: Uploadable, call: (picture: number) => number): number {
  return core.lendImage(image, (lentImage) =>
    call(core.struct(mw_picture, { width: image.width, height: image.height, lentImage })),
  );
}

export class WarpLayer implements Layer {
  readonly #core: Core;
  readonly #surface: Surface;
  readonly #handles: [warp: number, layer: number];
  readonly #source: OpenSource;
  readonly #siblings: Set<WarpLayer>;

  /** It keeps itself in `siblings` until it is removed. */
  constructor(core: Core, surface: Surface, handle: number, source: OpenSource, siblings: Set<WarpLayer>) {
    this.#core = core;
    this.#surface = surface;
    this.#handles = [surface.handle, handle];
    this.#source = source;
    this.#siblings = siblings.add(this);
  }

  readonly #load = (desc: number): number => this.#core.mw_layer_get(...this.#handles, desc);

  get #info(): mw_layer_info {
    return this.#core.result(mw_layer_info, (out) => this.#core.mw_layer_get_info(...this.#handles, out));
  }

  set(changes: Omit<LayerOptions, 'source'>): void {
    const core = this.#core;
    this.#surface.change(() =>
      core.mw_layer_set(
        ...this.#handles,
        writeLayer(core, core.filled(mw_layer_desc, this.#load), objectOf(changes, 'changes')),
      ),
    );
  }

  get corners(): Quad {
    const numbers = this.#core.result(mw_layer_desc, this.#load).corners ?? [];
    return [0, 2, 4, 6].map((i) => numbers.slice(i, i + 2)) as unknown as Quad;
  }

  get shape(): Layer['shape'] {
    return this.#info.shape;
  }

  get size(): Vec2 {
    const { width, height } = this.#info;
    return [width, height];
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

  refresh(): void {
    this.#core.result(mw_layer_desc, this.#load); // A removed layer is an error, whatever its source.
    if (this.#source.changing) this.#upload(this.#source.changing);
  }

  /** After a lost context. */
  async restore(): Promise<void> {
    await this.#source.read((image) => {
      if (this.#siblings.has(this)) this.#upload(image);
    });
  }

  remove(): void {
    this.#surface.remover(() => this.#core.mw_layer_destroy(...this.#handles))();
    this.#siblings.delete(this);
  }

  #upload(image: Uploadable): void {
    this.#surface.change(() =>
      withPicture(this.#core, image, (picture) => this.#core.mw_layer_set_picture(...this.#handles, picture)),
    );
  }
}
