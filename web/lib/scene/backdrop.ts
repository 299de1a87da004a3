import { objectOf, pointsOf } from '../arguments.js';
import { interactiveCanvas } from '../canvas/input.js';
import { checkSignal, MirrorwarpError } from '../error.js';
import {
  mw_backdrop_desc,
  mw_backdrop_info,
  mw_input_outcome,
  mw_key_event,
  mw_photo_desc,
  mw_photo_info,
} from '../generated/bindings.js';
import { photoCameraOf } from '../quad/photo-camera.js';
import type { PhotoCamera } from '../quad/types.js';
import type { Quad, Vec2 } from '../types.js';
import { loadAddOn, loadModelAddOn } from './add-ons.js';
import { editBackdrop, type BackdropEditing } from './backdrop-editing.js';
import { checkLoading, download, isBlob, isUrl } from './download.js';
import { handleOf, type Stage } from './stage.js';
import { addTexture, decode, removeTexture } from './texture.js';
import type * as Api from './types.js';

type Floor = Api.Placed<Api.MirrorOptions> | undefined;

/** Counts the calls of `setBackdrop` on each scene. */
const calls = new WeakMap<Stage, number>();

function writeBackdrop({ core, surface }: Stage, desc: number, changes: Api.BackdropOptions): number {
  const { corners, position, turn, scale, editable, grid } = changes;
  if (editable) interactiveCanvas(surface.canvas, 'editable');
  core.write(mw_photo_desc, desc + mw_backdrop_desc.fields.photo.offset, {
    ...changes,
    imageSize: undefined,
    corners: corners === undefined || corners === null ? undefined : pointsOf(corners, 'corners', 4),
  });
  const pinned = corners === undefined ? undefined : corners !== null;
  return core.write(mw_backdrop_desc, desc, { pinned, position, turn, scale, editable, grid });
}

class SceneBackdrop extends EventTarget implements Api.Backdrop {
  readonly size: Vec2;
  readonly #scene: Api.Scene;
  readonly #stage: Stage;
  readonly #texture: number;
  #floor: Floor;
  #subject: { object: Api.Subject; handle: number } | undefined;
  #editing: BackdropEditing | undefined;

  constructor(scene: Api.Scene, stage: Stage, texture: number, size: Vec2, options: Api.BackdropOptions) {
    super();
    const { core, surface } = stage;
    this.size = size;
    this.#scene = scene;
    this.#stage = stage;
    this.#texture = texture;
    this.#withFloor(options.floor === undefined ? {} : options.floor, () => {
      const desc = core.filled(mw_backdrop_desc, core.mw_backdrop_defaults);
      core.write(mw_backdrop_desc, desc, { texture, photo: { imageSize: size } });
      return core.mw_backdrop_create(surface.handle, writeBackdrop(stage, desc, options));
    });
    stage.backdrop?.release();
    stage.backdrop = this;
    this.#follow();
  }

  /** The scene's, which leads to its present backdrop alone. */
  get #handle(): number {
    if (this.#stage.backdrop !== this) throw new MirrorwarpError('disposed', 'backdrop was removed or replaced');
    return this.#stage.surface.handle;
  }

  readonly #load = (desc: number): number => this.#stage.core.mw_backdrop_get(this.#handle, desc);

  get #info(): mw_backdrop_info {
    const { core } = this.#stage;
    return core.result(mw_backdrop_info, (out) => core.mw_backdrop_get_info(this.#handle, out));
  }

  #save(write: (desc: number) => number): number {
    const { core } = this.#stage;
    return core.mw_backdrop_set(this.#handle, write(core.filled(mw_backdrop_desc, this.#load)));
  }

  #change(changes: Partial<mw_backdrop_desc>): void {
    const { core, surface } = this.#stage;
    surface.change(() => this.#save((desc) => core.write(mw_backdrop_desc, desc, changes)));
  }

  /** Lays another floor and makes a change, or does neither. */
  #withFloor(floor: Api.Finish | null | undefined, change: () => number): void {
    let unused: Floor;
    if (floor !== undefined && floor !== null) {
      const shape = { type: 'circle', radius: 1 } as const;
      unused = this.#scene.addMirror({ ...objectOf(floor, 'floor'), finish: floor.finish ?? 'invisible', shape });
    }
    try {
      this.#stage.surface.change(change);
      if (floor !== undefined) [this.#floor, unused] = [unused, this.#floor];
    } finally {
      unused?.remove();
    }
  }

  set(changes: Api.BackdropOptions): void {
    this.#withFloor(objectOf(changes, 'changes').floor, () =>
      this.#save((desc) => writeBackdrop(this.#stage, desc, changes)),
    );
    this.#follow();
  }

  get(): Api.BackdropSettings {
    const { photo, pinned, position, turn, scale, editable, grid } = this.#stage.core.result(
      mw_backdrop_desc,
      this.#load,
    );
    const { plane, width, height, aspect, focalLength, imageFocalLength, principalPoint } = photo;
    const corners = pinned ? ([0, 2, 4, 6].map((i) => photo.corners.slice(i, i + 2)) as unknown as Quad) : null;
    const lens = { focalLength, imageFocalLength, principalPoint };
    return { corners, plane, width, height, aspect, ...lens, position, turn, scale, editable, grid };
  }

  get found(): PhotoCamera | null {
    const { found } = this.#info;
    return found && photoCameraOf(found, this.size);
  }

  get problem(): MirrorwarpError | null {
    const { core } = this.#stage;
    const result = core.mw_backdrop_check(this.#handle);
    try {
      core.check(result);
      return null;
    } catch (error) {
      return error as MirrorwarpError;
    }
  }

  stand(object: Api.Subject | null): void {
    this.get(); // A removed backdrop is an error, before the object is moved.
    const subject = object && { object, handle: handleOf(this.#stage, object, 'object', 'mesh or model') };
    if (object) {
      this.#scene.boxOf(object); // So is an object without meshes.
      object.set({ position: [0, 0, 0], rotation: [0, 0, 0], scale: 1 });
    }
    this.#change({ subject: object && (this.#scene.boxOf(object) as mw_backdrop_desc['subject']) });
    this.#subject = subject ?? undefined;
    this.#follow();
  }

  undo(): void {
    this.#press('undo');
  }

  redo(): void {
    this.#press('redo');
  }

  get canUndo(): boolean {
    return this.#info.canUndo;
  }

  get canRedo(): boolean {
    return this.#info.canRedo;
  }

  remove(): void {
    if (this.#stage.backdrop !== this) return;
    const { core, surface } = this.#stage;
    surface.change(() => core.mw_backdrop_destroy(surface.handle));
    this.release();
  }

  /** Frees all that the core's backdrop does not own. */
  release(): void {
    this.#editing?.stop();
    this.#floor?.remove();
    removeTexture(this.#stage, this.#texture);
    this.#stage.backdrop = undefined;
  }

  #press(key: mw_key_event['key']): void {
    const { core } = this.#stage;
    this.#respond(
      core.result(mw_input_outcome, (out) =>
        core.mw_backdrop_key(this.#handle, core.struct(mw_key_event, { key }), out),
      ),
    );
  }

  readonly #respond = ({ redraw, changed, committed, viewMoved }: mw_input_outcome): void => {
    if (changed) this.#follow();
    if (redraw) this.#stage.surface.schedule();
    for (const [type, happened] of Object.entries({ viewchange: viewMoved, input: changed, change: committed })) {
      if (happened) this.dispatchEvent(new Event(type));
    }
  };

  /** Brings the floor, the subject and the handles in line with the core. */
  #follow(): void {
    if (this.#subject && !this.#stage.objects.has(this.#subject.handle)) {
      this.#subject = undefined;
      this.#change({ subject: null });
    }
    const { found, floor, subject } = this.#info;
    this.#floor?.set(found ? { matrix: floor } : { scale: 0 });
    if (found) this.#subject?.object.set({ matrix: subject });
    if (this.get().editable) {
      this.#editing ??= editBackdrop(this.#stage, this.#respond, (viewWidth) => {
        this.#change({ viewWidth });
      });
      this.#editing.update();
    } else {
      this.#editing?.stop();
      this.#editing = undefined;
    }
  }
}

export async function setBackdrop(
  stage: Stage,
  source: Api.TextureSource | null,
  options: Api.BackdropOptions & Api.LoadingOptions,
  scene: Api.Scene,
): Promise<Api.Backdrop | null> {
  const { core } = stage;
  checkLoading(options);
  const call = (calls.get(stage) ?? 0) + 1;
  calls.set(stage, call);
  if (source === null) {
    stage.backdrop?.remove();
    return null;
  }
  const [opened] = await Promise.all([
    isUrl(source) || isBlob(source) ? download(source, options) : decode(source, 'source', {}),
    loadModelAddOn(core),
    loadAddOn(core, 'scene-backdrop.wasm', new URL('./scene-backdrop.wasm', import.meta.url)),
  ]);
  const bytes = 'bytes' in opened ? opened.bytes : new Uint8Array();
  const exif = core.result(mw_photo_info, (out) => core.mw_photo_inspect(core.copy(bytes), bytes.length, out));

  let size: Vec2 = [0, 0];
  const texture = await addTexture(stage, {
    image: 'bytes' in opened ? new Blob([bytes]) : opened,
    name: 'source',
    holdsColors: true,
    colorSpaceConversion: 'default',
    onDecoded: ({ width, height }) => (size = [width, height]),
  });
  try {
    options.onProgress?.(1);
    checkSignal(options.signal);
    if (calls.get(stage) !== call) throw new MirrorwarpError('aborted', 'a later call of setBackdrop took its place');
    const { imageFocalLength = exif.focalLength } = options;
    return new SceneBackdrop(scene, stage, texture, size, { ...options, imageFocalLength });
  } catch (error) {
    removeTexture(stage, texture);
    throw error;
  }
}
