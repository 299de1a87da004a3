import type { CameraOptions } from '../camera/camera.js';
import type { Pixels, Quad, Vec2, WarpMode } from '../types.js';

export interface PageOptions {
  /** Of the result. With one side given, the other keeps the page's proportions. With none, it keeps the photo's detail. */
  width?: number;
  height?: number;
  /** In pixels. Without it, it comes from the corners, or where they cannot tell from the image's own. */
  focalLength?: number;
  /** Takes this paper's proportions, upright or on its side as the page lies. */
  paper?: 'a3' | 'a4' | 'a5' | 'letter' | 'legal' | 'idCard';
  /** With a paper, in place of a size. */
  dpi?: number;
}

export interface Page {
  width: number;
  height: number;
  /** Width over height, before rounding. */
  aspect: number;
  /** The one that was found, given or guessed. */
  focalLength: number;
  /** The focal length was guessed, and the proportions depend on it. */
  estimated: boolean;
}

export interface Rectified extends Pixels {
  /** The proportions are only an estimate. */
  estimated: boolean;
}

export interface QuadImageOptions {
  /** What the picture is drawn over. It is left unchanged. */
  backdrop?: Pixels;
  /** Of a transparent result, where there is no backdrop. */
  width?: number;
  height?: number;
  mode?: WarpMode;
}

export interface QuadMap {
  /** Null where there is no such point. */
  map(point: Vec2): Vec2 | null;
  /** Points as x, y, x, y. Where there is no such point, both are NaN. */
  mapPoints(points: ArrayLike<number>): Float64Array;
  inverse(): QuadMap;
  /** Nine numbers, column-major. Null unless both quads are convex and the mode is 'perspective'. */
  readonly homography: number[] | null;
  /** The same as a CSS transform, under `transform-origin: 0 0`. */
  readonly matrix3d: string | null;
}

export type ImageSize = Pick<Pixels, 'width' | 'height' | 'focalLength'>;

/** Needs no GPU or DOM. */
export interface QuadMath {
  /** `from` may also be the [width, height] of a box at the origin. */
  between(from: Quad | Vec2, to: Quad, mode?: WarpMode): QuadMap;
  /** The size that `rectify` would give, without its work. */
  measurePage(image: ImageSize, corners: Quad, options?: PageOptions): Page;
}

export interface PhotoOptions {
  imageSize: Vec2;
  /** Default 'floor'. */
  plane?: 'floor' | 'wall';
  /** Of a cropped photo. Default: the middle. */
  principalPoint?: Vec2;
  /** In pixels. It overrides what the corners say. */
  focalLength?: number;
  /** From Exif, as `decodeImage` gives it. It counts where the corners cannot tell as well. */
  imageFocalLength?: number;
  /** The rectangle's width over its height, to find the focal length by. */
  aspect?: number;
  /** Either side sets the scale. With neither, the width is 1. */
  width?: number;
  height?: number;
}

export interface PhotoCamera {
  camera: CameraOptions;
  focalLength: number;
  /** The share of it that half a pixel at each corner makes. 0 for one that was given. */
  focalLengthError: number;
  aspect: number;
  /** The rectangle's width and height. */
  size: Vec2;
  /** Plain JSON, from which three.js's `ObjectLoader` parses the same camera. */
  three: { metadata: object; object: object };
}
