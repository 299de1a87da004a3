import type { Color, Pixels, Vec2 } from '../types.js';

/** Where the picture's top left, top right, bottom right and bottom left corners lie. Either winding. */
export type Quad = readonly [Vec2, Vec2, Vec2, Vec2];

/** A canvas is read when it is added and on `layer.refresh()`. Pixels may come from `decodeImage`. */
export type Source = string | URL | Blob | TexImageSource | Pixels;

export interface LayerOptions {
  source: Source;
  /** In stage units. Default: the picture's own proportions, centred. */
  corners?: Quad;
  /** Default 'perspective'. */
  mode?: 'perspective' | 'bilinear';
}

export interface Layer {
  set(changes: Partial<Omit<LayerOptions, 'source'>>): void;
  readonly corners: Quad;
  /** Only a convex quad has a perspective: the next two are drawn bilinear, and a degenerate one not at all. */
  readonly shape: 'convex' | 'concave' | 'crossed' | 'degenerate';
  /** Of the picture, in its own pixels. */
  readonly size: Vec2;
  /** Source pixels to stage units and back; null where there is no such point. */
  toStage(point: Vec2): Vec2 | null;
  toSource(point: Vec2): Vec2 | null;
  refresh(): void;
  remove(): void;
}

export interface WarpOptions {
  /** It is to the canvas what a viewBox is to an SVG: scaled evenly to fit, and centred. Default: the canvas's size now. */
  stage?: Vec2;
  /** Default transparent. */
  background?: Color;
  /** Shows handles, and lets pointers and keys move corners and layers. Default false. */
  editable?: boolean;
}

/** A change schedules one redraw. Like a form control, it fires `input` while the user edits and `change` after. */
export interface Warp extends EventTarget {
  set(changes: WarpOptions): void;
  /** On top of those that were added before. */
  addLayer(options: LayerOptions): Promise<Layer>;
  /** Issues the whole frame before it returns. It takes a scheduled redraw's place. */
  render(): void;
  dispose(): void;
}
