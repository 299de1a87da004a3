export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];
/** Sixteen numbers, column-major. */
export type Mat4 = ArrayLike<number>;
/** A CSS colour, or linear red, green and blue. */
export type Color = string | Vec3;
/** It is drawn into at its current width and height, attached or not. */
export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** sRGB with straight alpha, in rows from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
  /** In pixels, where the file says. */
  focalLength?: number;
  /** The file's colour profile, which has not been applied to `data`. */
  iccProfile?: Uint8Array;
}

/** Where a picture's top left, top right, bottom right and bottom left corners lie. Either winding. */
export type Quad = readonly [Vec2, Vec2, Vec2, Vec2];
export type WarpMode = 'perspective' | 'bilinear';

export interface ExportOptions {
  /** With one side given, the other keeps the picture's proportions. */
  width?: number;
  height?: number;
  /** Is told the share that is done, after each tile. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

export interface BlobOptions extends ExportOptions {
  /** Default PNG. JPEG shows white where the picture is transparent. */
  type?: 'image/png' | 'image/jpeg' | 'image/webp';
  /** From 0 to 1. */
  quality?: number;
}
