import type { Camera } from '../camera/camera.js';
import type { MirrorwarpError } from '../error.js';
import type { PhotoCamera } from '../quad/types.js';
import type { BlobOptions, Color, ExportOptions, Mat4, Pixels, Quad, Vec2, Vec3 } from '../types.js';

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

/** How a mirror reflects. A length that is null, as at first, follows the size of the largest mesh or model. */
export interface Finish {
  /** Sets all options from `roughness` on. Those that are given with it apply on top. Default 'mirror'. */
  finish?: 'mirror' | 'polished' | 'invisible' | 'water';
  /** Multiplies the reflected light. Default white. */
  tint?: Color;
  /** Draws the mirror through a texture with this many texels to a canvas pixel, along each axis. Null draws a perfect one directly. */
  resolution?: number | null;
  /** How far behind the mirror things are cut off, in world units. Default 0. */
  clipBias?: number;

  /** From 0 to 1. The reflection is sharp at a contact, and blurs with distance. */
  roughness?: number;
  /** Seen head-on, from 0 to 1. The rest of the light is the base's. */
  reflectivity?: number;
  /** The reflectivity rises to 1 at a grazing angle. Default true. */
  fresnel?: boolean;
  /** Of the matte base, or of deep water. */
  color?: Color;
  /** Of the base. At 0, only the reflection and the shadow are drawn. */
  opacity?: number;
  /** Multiplies `color`. */
  texture?: Texture | null;
  normalMap?: Texture | null;
  normalScale?: number;
  /** Of one repeat of both maps, in local units. Null stretches them over the shape. */
  textureSize?: number | null;
  /** How dark the contact shadow is, from 0 to 1. What is above `shadowHeight` casts none. */
  shadow?: number;
  shadowHeight?: number | null;
  /** The reflection fades with height, and is gone at `fadeHeight`. */
  fade?: boolean;
  fadeHeight?: number | null;
  /** The share of the radius over which all of it fades out. */
  rimFade?: number;
  /** It ripples, and what lies beneath shows through. */
  water?: boolean;
  /** The way through water in which 63% of the light is lost. */
  clarity?: number | null;
  rippleLength?: number | null;
  rippleHeight?: number | null;
  /** Default 1. At 0 the ripples stand still, and the scene comes to rest. */
  rippleSpeed?: number;
}

/** With no further options a mirror is perfect. One that is flush with a wall or floor shows in front of it. */
export interface MirrorOptions extends Placement, Finish {
  shape: MirrorShape;
  /** In place of `rotation`: [0, 1, 0] makes a floor. */
  normal?: Vec3;
}

export type TextureSource = string | URL | ImageBitmapSource;

export interface TextureOptions {
  /** It holds directions, not colours. */
  normalMap?: boolean;
}

export interface Texture {
  /** Mirrors do without it from then on. */
  dispose(): void;
}

/** 'direct' hides a thing from mirrors, and 'mirrors' shows it only in them. Default 'everywhere'. */
export type Visibility = 'everywhere' | 'direct' | 'mirrors' | 'nowhere';

export interface MeshOptions extends Placement {
  geometry: Geometry;
  visibility?: Visibility;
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

export interface LoadingOptions {
  /** Is told the share that is done. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
  /** As for `fetch`. */
  credentials?: RequestCredentials;
}

/** A list of files holds one .gltf or .glb, and all that it refers to. */
export type ModelSource = string | URL | Blob | Iterable<Blob> | ArrayLike<Blob>;

export interface ModelOptions extends Placement {
  visibility?: Visibility;
}

export interface PlayOptions {
  /** A name or a number, or several to play together, from their start. Default: go on, or else start the first. */
  animation?: string | number | readonly (string | number)[];
  /** Default 1. It may be negative. */
  speed?: number;
  /** Default true. */
  loop?: boolean;
}

export interface Model extends Placed<ModelOptions> {
  readonly animations: readonly { name: string; duration: number }[];
  /** Their names, in the file's order. */
  readonly nodes: readonly string[];
  readonly materials: readonly string[];
  /** In seconds. */
  readonly time: number;
  readonly playing: boolean;
  play(options?: PlayOptions): void;
  pause(): void;
  /** In the animations that were last played, or else the first. */
  seek(seconds: number): void;
  /** Returns to the rest pose. */
  stop(): void;
  /** Makes mirrors of the flat meshes that have a node or a material of this name. They follow the model. */
  addMirror(name: string, options?: Finish): Placed<Finish>;
}

export interface Box {
  min: Vec3;
  max: Vec3;
}

/** Where a line of sight meets something. */
export interface Hit {
  /** What `addMesh`, `addModel` or `addMirror` returned. */
  object: object;
  /** The name of a model's node. */
  node?: string;
  point: Vec3;
  /** Of the face, on the side that was met. */
  normal: Vec3;
  /** Along the whole line of sight, from the near plane. */
  distance: number;
}

export interface Picked {
  /** The mesh or model that ends the line of sight; null if it runs into the background. */
  hit: Hit | null;
  /** The mirrors on the way, nearest first. */
  mirrors: Hit[];
}

/** Points of the photo are in its own pixels. All that may be null is so at first. */
export interface BackdropSettings {
  /** Of a rectangle in the photo, either way round. They place the scene's camera; null leaves that alone. */
  corners: Quad | null;
  /** Default 'floor'. */
  plane: 'floor' | 'wall';
  /** Of the rectangle. Either sets the scale, and both give `aspect`. With neither, the width is 1. */
  width: number | null;
  height: number | null;
  /** These four are as for `cameraFromQuad`. `imageFocalLength` is read from the file's Exif. */
  aspect: number | null;
  focalLength: number | null;
  imageFocalLength: number | null;
  principalPoint: Vec2 | null;
  /** Of what stands there: from the rectangle's middle, toward its right and its bottom edge. */
  position: Vec2;
  /** Degrees counter-clockwise, about the plane's normal. */
  turn: number;
  scale: number;
  /** Shows handles, and lets pointers and keys move them. A photo without corners gets some to start from. */
  editable: boolean;
  /** Shows the plane while it is editable. Default true. */
  grid: boolean;
}

export interface BackdropOptions extends Partial<BackdropSettings> {
  /** Lays a new mirror on the plane, with these options on top of the 'invisible' finish. Null lays none. */
  floor?: Finish | null;
}

export type Subject = Placed<MeshOptions> | Model;

/** A photo behind a scene. It fires `input` while the user edits, `change` after, and `viewchange` for a zoom or pan. */
export interface Backdrop extends EventTarget {
  /** Of the photo, in pixels. */
  readonly size: Vec2;
  /** Keeps what it is not given. It fails for corners that give no camera. */
  set(changes: BackdropOptions): void;
  get(): BackdropSettings;
  /** From the last corners that gave a camera. Its viewport is the photo. */
  readonly found: PhotoCamera | null;
  /** Why the corners give none, after the user has dragged them so. */
  readonly problem: MirrorwarpError | null;
  /** Stands it on the floor, or with its back to the wall, and from then on sets its placement. Null lets go of it. */
  stand(object: Subject | null): void;
  undo(): void;
  redo(): void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** With its floor. The camera and what stands there stay. */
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
  /** The URL or Blob of a Radiance .hdr panorama that lights the scene, or null for none. Default 'studio', built in. */
  environment?: string | URL | Blob | null;
  /** Shows the environment in place of the background. Default false. */
  sky?: boolean;
  /** Multiplies all light but the background. Default 1. */
  exposure?: number;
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
  set(changes: Omit<SceneOptions, 'antialias' | 'environment'> & { environment?: 'studio' | null }): void;
  /** Of calls that overlap, the last wins. */
  setEnvironment(source: string | URL | Blob | null, options?: LoadingOptions): Promise<void>;
  createGeometry(data: GeometryData): Geometry;
  addMesh(options: MeshOptions): Placed<MeshOptions>;
  addMirror(options: MirrorOptions): Placed<MirrorOptions>;
  /** Adds a .glb or .gltf as authored, in its rest pose, and leaves the camera alone. */
  addModel(source: ModelSource, options?: ModelOptions & LoadingOptions): Promise<Model>;
  /** For a mirror's `texture` or `normalMap`. */
  createTexture(source: TextureSource, options?: TextureOptions): Promise<Texture>;
  /** Shows a photo behind the scene, fitted into the canvas. Of calls that overlap, the last wins and the others abort. */
  setBackdrop(source: TextureSource, options?: BackdropOptions & LoadingOptions): Promise<Backdrop>;
  setBackdrop(source: null): Promise<null>;
  /** Exactly around a mesh or a model as it is posed now, or around all of them. */
  boxOf(object?: Placed<MeshOptions> | Model): Box;
  /** Fits the camera, with its near and far planes, to that box. The margin is a share of its size, by default 0.05. */
  frame(options?: { object?: Placed<MeshOptions> | Model; margin?: number }): void;
  /** Follows the line of sight through a point of the canvas, in its own pixels, and through any mirrors. */
  pick(x: number, y: number): Picked;
  /** By default at the backdrop's size, or else the canvas's. They show no handles. */
  exportPixels(options?: ExportOptions): Promise<Pixels>;
  exportBlob(options?: BlobOptions): Promise<Blob>;
  /** Issues the whole frame, every reflection included, before it returns. It takes a scheduled redraw's place. */
  render(): void;
  dispose(): void;
}
