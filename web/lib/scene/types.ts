import type { Camera } from '../camera/camera.js';
import type { Color, Mat4, Vec2, Vec3 } from '../types.js';

/** Either a matrix, or scale, then rotation (degrees about X, Y, Z in that order, counter-clockwise), then position. */
export interface Placement {
  matrix?: Mat4;
  position?: Vec3;
  rotation?: Vec3;
  scale?: number | Vec3;
}

/** Lies in the local XY plane and reflects toward local +Z. From behind it is not drawn. */
export type MirrorShape =
  | { type: 'circle'; radius: number }
  | { type: 'rectangle'; width: number; height: number }
  | { type: 'polygon'; points: readonly Vec2[] };

/** With no further options a mirror is perfect. One that is flush with a wall or floor shows in front of it. */
export interface MirrorOptions extends Placement {
  shape: MirrorShape;
  /** In place of `rotation`: [0, 1, 0] makes a floor. */
  normal?: Vec3;
  /** Multiplies the reflected light. Default white. */
  tint?: Color;
  /** Draws the mirror through a texture with this many texels to a canvas pixel, along each axis. Null draws it directly. */
  resolution?: number | null;
  /** How far behind the mirror things are cut off, in world units. Default 0. */
  clipBias?: number;
}

export interface MeshOptions extends Placement {
  geometry: Geometry;
  /** glTF's metallic-roughness model. Defaults: white, lit, metallic 0, roughness 0.5. */
  material?: { color?: Color; unlit?: boolean; metallic?: number; roughness?: number };
}

/** Counter-clockwise triangles. Without normals, faces are flat. */
export interface GeometryData {
  positions: Float32Array;
  normals?: Float32Array;
  indices?: Uint16Array | Uint32Array;
}

export interface Geometry {
  /** Meshes that use it go on drawing it. */
  dispose(): void;
}

export interface Placed<Options> {
  /** Keeps what it is not given. */
  set(changes: Partial<Options>): void;
  remove(): void;
}

export interface OrbitOptions {
  /** Seconds in which 63% of a motion is done. Default 0.08. */
  damping?: number;
  /** To the target. For an orthographic camera, these two limit the height. */
  minDistance?: number;
  maxDistance?: number;
  /** Degrees from `up`. Default 0 to 180. */
  minPolarAngle?: number;
  maxPolarAngle?: number;
  /** Default true. */
  pan?: boolean;
}

export interface SceneOptions {
  /** Default transparent. */
  background?: Color;
  /** Default true. It is fixed when the canvas first gets a context. */
  antialias?: boolean;
  /** Default 4. Up to this many mirrors along a line of sight are exact; one beyond shows `plainColor`. */
  maxBounces?: number;
  /** Default 64. Where more reflected views are in sight, the smallest show `plainColor`. */
  maxPasses?: number;
  /** Default mid-grey. */
  plainColor?: Color;
  /** Default true. Off, mirrors also show what is behind them. That is wrong, and shows why they clip. */
  clipping?: boolean;
  /** White light travelling along `direction`. A white surface that faces it shows intensity / pi. Default none. */
  sun?: { direction: Vec3; intensity: number } | null;
  /** Even white light. A white surface shows ambient / pi. Default 0. */
  ambient?: number;
  /** Default 'studio', a soft built-in light. Null for none. */
  environment?: 'studio' | null;
  /** Default 'neutral' (Khronos PBR Neutral). It leaves the background alone, in mirrors too. */
  toneMapping?: 'neutral' | 'none';
  /** Orbit, pan and zoom by mouse, touch and keys. Default false. */
  controls?: boolean | OrbitOptions;
}

/** Of the last frame. */
export interface SceneStats {
  /** The camera's own view and each reflected one. */
  passes: number;
  drawCalls: number;
  triangles: number;
}

/** A change schedules one redraw. It fires `camerachange` when the controls have moved the camera. */
export interface Scene extends EventTarget {
  /** Its viewport is the canvas, in the canvas's own pixels. */
  readonly camera: Camera;
  readonly stats: SceneStats;
  set(changes: Omit<SceneOptions, 'antialias'>): void;
  createGeometry(data: GeometryData): Geometry;
  addMesh(options: MeshOptions): Placed<MeshOptions>;
  addMirror(options: MirrorOptions): Placed<MirrorOptions>;
  /** Issues the whole frame, every reflection included, before it returns. It takes a scheduled redraw's place. */
  render(): void;
  dispose(): void;
}
