import type { Surface } from '../canvas/surface.js';
import { mw_warp_info } from '../generated/bindings.js';
import type { Core } from '../wasm/runtime.js';
import type { WarpLayer } from './layer.js';

// Each frame runs these, and an iterator or a closure would be garbage.
function schedule(surface: Surface): void {
  surface.schedule();
}
function catchUp(layer: WarpLayer): void {
  layer.catchUp();
}

/** What a warp and its layers share: the C handle, the canvases, and the layers by handle. */
export class Stage {
  readonly core: Core;
  readonly surface: Surface;
  readonly outputs = new Set<Surface>();
  readonly layers = new Map<number, WarpLayer>();

  constructor(core: Core, surface: Surface) {
    this.core = core;
    this.surface = surface;
  }

  get handle(): number {
    return this.surface.handle;
  }

  get info(): mw_warp_info {
    return this.core.result(mw_warp_info, (out) => this.core.mw_warp_get_info(this.handle, out));
  }

  /** Bottom first, with the backdrop. */
  get stack(): WarpLayer[] {
    const handleAt = (index: number): number =>
      this.core.handle((out) => this.core.mw_warp_get_layer(this.handle, index, out));
    return Array.from({ length: this.info.layerCount }, (_, index) => this.layers.get(handleAt(index)) ?? []).flat();
  }

  schedule(): void {
    this.surface.schedule();
    this.outputs.forEach(schedule);
  }

  /** Runs a C function that changes what is drawn. */
  change<Argument>(call: (argument: Argument) => number, argument?: Argument): void {
    this.core.check(this.core.scoped(call, argument));
    this.schedule();
  }

  /** Uploads each video frame that is new. */
  catchUp(): void {
    this.layers.forEach(catchUp);
  }

  /** Gives every canvas every picture again. */
  async reupload(): Promise<void> {
    await Promise.all([...this.layers.values()].map((layer) => layer.reupload()));
  }
}
