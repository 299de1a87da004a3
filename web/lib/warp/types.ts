import type { BlobOptions, Canvas, ExportOptions, Color, Pixels, Quad, Vec2, WarpMode } from '../types.js';

/** Videos and streams are live. A canvas is read when it is added and on `layer.refresh()`. */
export type Source = string | URL | Blob | TexImageSource | MediaStream | Pixels;

/** Bends a layer smoothly on top of its corners. */
export interface ControlMesh {
  /** Of points, from 2 to 17. */
  columns: number;
  rows: number;
  /** In the quad's unit square, in rows from the top. Left out, they follow the layer's present shape. */
  points?: readonly Vec2[];
}

export interface LayerSettings {
  /** For screen readers, and for your own lists. */
  name: string;
  /** In stage units. Default: the picture's own proportions, centred. */
  corners: Quad;
  /** Default 'perspective'. */
  mode: WarpMode;
  /** A higher one lies on top. Of equals, the later does. Default 0. */
  order: number;
  /** The quad of the picture that shows, in its pixels. Default null, for all of it. */
  sourceCorners: Quad | null;
  /** Default 'fill', which stretches the picture. */
  fit: 'fill' | 'cover' | 'contain';
  /** For `fit`: width over height of the rectangle that the corners stand for. Default null, which works it out. */
  aspect: number | null;
  opacity: number;
  /** As in CSS. */
  blend: 'normal' | 'multiply' | 'screen' | 'add';
  /** These two multiply linear light. */
  brightness: number;
  tint: Color;
  /** A polygon on the stage around whatever stands in front of the layer. Default empty. */
  mask: readonly Vec2[];
  /** The width of the mask's edge, in stage units. */
  feather: number;
  mesh: ControlMesh | null;
  /** How much of the picture fades out at its top, right, bottom and left, from 0 to 1. */
  softEdges: readonly [number, number, number, number];
  /** The projector's, so that two fades that overlap sum to even light. Default 2.2. */
  gamma: number;
}

export interface LayerOptions extends Partial<LayerSettings> {
  source: Source;
}

export interface Layer {
  /** Keeps what it is not given. */
  set(changes: Partial<LayerSettings>): void;
  get(): LayerSettings;
  readonly corners: Quad;
  /** Only a convex quad has a perspective: the next two are drawn bilinear, and a degenerate one not at all. */
  readonly shape: 'convex' | 'concave' | 'crossed' | 'degenerate';
  readonly source: Source;
  /** The element that plays it, if the source is a video or a stream. */
  readonly video: HTMLVideoElement | null;
  /** Of the picture, in source pixels. */
  readonly size: Vec2;
  /** Replaces the picture, and keeps all else. Of calls that overlap, the last wins. */
  setSource(source: Source): Promise<void>;
  refresh(): void;
  /** These two change how the picture lies in its outline. Turns are clockwise. */
  flip(direction: 'horizontal' | 'vertical'): void;
  turn(quarters?: number): void;
  /** Source pixels to stage units and back; null where there is no such point. */
  toStage(point: Vec2): Vec2 | null;
  toSource(point: Vec2): Vec2 | null;
  /** From source pixels to stage units: nine numbers, column-major. Null unless the map is one of perspective. */
  readonly homography: number[] | null;
  /**
   * The CSS transform that pins an element of this size to the corners. The element must lie at the canvas's top left,
   * with `transform-origin: 0 0`. Null unless the quad is convex.
   */
  matrix3d(size: Vec2): string | null;
  remove(): void;
}

export interface WarpSettings {
  /**
   * It is to the canvas what a viewBox is to an SVG: scaled evenly to fit, and centred.
   * Default: the backdrop's size in pixels if there is one, else the canvas's size now.
   */
  stage: Vec2;
  /** Default transparent. */
  background: Color | readonly [number, number, number, number];
  /** Shows a calibration grid in place of each layer's picture. */
  grid: boolean;
  /** Shows handles, and lets pointers and keys move them. Default false. */
  editable: boolean;
  /** Which handles. Default 'corners'. */
  tool: 'corners' | 'mesh' | 'mask';
  /** At 1 the stage just fits. */
  zoom: number;
  /** What shows in the middle of the canvas, in fractions of the stage. */
  center: Vec2;
}

export interface WarpOptions extends Partial<WarpSettings> {
  /** A picture below all layers, fitted into the stage. */
  backdrop?: Source;
}

/** Plain JSON. `source` is a URL, a data URL or a name of the caller's; for a stream it is null. */
export interface Layout {
  format: 'mirrorwarp-layout';
  version: 1;
  stage: Vec2;
  background: WarpSettings['background'];
  backdrop: { source: string | null } | null;
  layers: (LayerSettings & { source: string | null; size: Vec2 })[];
}

export interface SaveOptions {
  /** Names a source that the caller keeps. The others are saved as their URL, or embedded. */
  nameSource?: (source: Source) => string | undefined;
}

export interface LoadOptions {
  /** Gives the source for such a name. */
  findSource?: (name: string) => Source | undefined | Promise<Source | undefined>;
}

export interface Output {
  render(): void;
  remove(): void;
}

/**
 * A change schedules one redraw. Like a form control, it fires `input` while the user edits and `change` after.
 * It fires `select` when the user selects another layer, and `viewchange` when they zoom or pan.
 */
export interface Warp extends EventTarget {
  set(changes: Partial<WarpSettings>): void;
  get(): WarpSettings;
  addLayer(options: LayerOptions): Promise<Layer>;
  /** Bottom first, without the backdrop. */
  readonly layers: Layer[];
  readonly backdrop: Layer | null;
  /** The stage takes the picture's size, unless one was given. */
  setBackdrop(source: Source | null): Promise<void>;

  /** The layer that the tools and keys work on. Null only while there are no layers. */
  // eslint-disable-next-line @typescript-eslint/related-getter-setter-pairs -- A layer cannot be deselected.
  get selected(): Layer | null;
  set selected(layer: Layer);
  /** Makes the layers' present settings a state that `undo` returns to. The user's own edits do so by themselves. */
  checkpoint(): void;
  undo(): void;
  redo(): void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;

  /** Both show the warp as it is at the call, without handles or zoom, by default at the backdrop's size or else the stage's. */
  exportPixels(options?: ExportOptions): Promise<Pixels>;
  exportBlob(options?: BlobOptions): Promise<Blob>;
  saveLayout(options?: SaveOptions): Promise<Layout>;
  /** Takes a layout, its JSON text, or a file of that. If it is refused, the present one stays. */
  loadLayout(layout: Layout | string | Blob, options?: LoadOptions): Promise<void>;
  /** Shows the warp on one more canvas, which may be in another window, without handles or zoom. */
  addOutput(canvas: Canvas): Promise<Output>;

  /** Issues the whole frame before it returns. It takes a scheduled redraw's place. */
  render(): void;
  dispose(): void;
}
