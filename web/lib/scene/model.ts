import { numberOf, objectOf } from '../arguments.js';
import { checkSignal, mustBe } from '../error.js';
import { mw_list, mw_model_desc } from '../generated/bindings.js';
import { assetStruct } from '../gltf/asset.js';
import { texturesOf, type TextureHandles } from '../gltf/materials.js';
import { readGltf, type Gltf } from '../gltf/read.js';
import type { Core } from '../wasm/runtime.js';
import type { Struct } from '../wasm/struct.js';
import { loadModelAddOn } from './add-ons.js';
import { writePlacement } from './descriptions.js';
import { checkLoading } from './download.js';
import { mirrorOver, newMirrorDesc } from './mirror.js';
import type { Stage } from './stage.js';
import { addTexture, removeTexture } from './texture.js';
import type { Finish, LoadingOptions, Model, ModelOptions, ModelSource, Placed, PlayOptions } from './types.js';

const SECONDS: Struct<{ seconds: number }> = { size: 8, fields: { seconds: { offset: 0, type: 'double' } } };
/** The share of the progress that is the files'. The rest is the textures'. */
const DOWNLOADS = 0.9;

const writeClock = (core: Core, desc: number, clock: Partial<mw_model_desc>): number =>
  core.write(mw_model_desc, desc, clock);

function writeModel(core: Core, desc: number, options: ModelOptions): number {
  writePlacement(core, desc + mw_model_desc.fields.placement.offset, options);
  core.writeField(mw_model_desc.fields.visibility, desc, options.visibility, 'visibility');
  return desc;
}

class SceneModel implements Model {
  readonly animations: Model['animations'];
  readonly nodes: readonly string[];
  readonly materials: readonly string[];
  readonly #stage: Stage;
  readonly #handle: number;
  readonly #textures: number[];
  readonly #mirrors: number[] = [];
  #hasChosen = false;

  constructor(stage: Stage, handle: number, { json }: Gltf, textures: number[]) {
    const { core, surface } = stage;
    const namesOf = (list: { name?: string }[] = []): string[] => list.map(({ name }) => name ?? '');
    this.#stage = stage;
    this.#handle = handle;
    this.#textures = textures;
    this.nodes = namesOf(json.nodes);
    this.materials = namesOf(json.materials);
    this.animations = namesOf(json.animations).map((name, index) => ({
      name,
      duration: core.result(SECONDS, (out) => core.mw_model_get_duration(surface.handle, handle, index, out)).seconds,
    }));
  }

  readonly #get = (out: number): number => this.#stage.core.mw_model_get(this.#stage.surface.handle, this.#handle, out);

  /** A page may do this in every frame, so it allocates nothing. */
  #change<Changes>(write: (core: Core, desc: number, changes: Changes) => number, changes: Changes): void {
    const { core, surface } = this.#stage;
    core.check(this.#get(core.scratch));
    core.check(core.mw_model_set(surface.handle, this.#handle, write(core, core.scratch, changes)));
    surface.schedule();
  }

  #setClock(changes: Partial<mw_model_desc>): void {
    this.#change(writeClock, changes);
  }

  #choose(indices: number[]): void {
    const { core, surface } = this.#stage;
    surface.change(() =>
      core.mw_model_choose_animations(
        surface.handle,
        this.#handle,
        core.copy(Int32Array.from(indices)),
        indices.length,
      ),
    );
    this.#hasChosen = indices.length > 0;
  }

  #indicesOf(animation: NonNullable<PlayOptions['animation']>): number[] {
    return [animation].flat().map((wanted) => {
      const index = this.animations.findIndex(({ name }, i) => name === wanted || i === wanted);
      if (index >= 0) return index;
      const names = this.animations.map(({ name }) => `'${name}'`).join(', ');
      throw mustBe('animation', `the name or number of one of the model's, which has ${names || 'none'}`);
    });
  }

  get time(): number {
    return this.#stage.core.result(mw_model_desc, this.#get).time;
  }

  get playing(): boolean {
    return this.#stage.core.result(mw_model_desc, this.#get).playing;
  }

  set(changes: ModelOptions): void {
    this.#change(writeModel, objectOf(changes, 'changes'));
  }

  play(options: PlayOptions = {}): void {
    const { animation = this.#hasChosen ? undefined : 0, speed, loop } = objectOf(options, 'options');
    const chosen = animation === undefined ? undefined : this.#indicesOf(animation);
    this.#setClock({ speed, loop, ...(chosen && { playing: false, time: 0 }) });
    if (chosen) this.#choose(chosen);
    this.#setClock({ playing: true });
    this.#stage.wake();
  }

  pause(): void {
    this.#setClock({ playing: false });
  }

  seek(seconds: number): void {
    const chosen = this.#hasChosen ? undefined : this.#indicesOf(0);
    this.#setClock({ time: numberOf(seconds, 'time') });
    if (chosen) this.#choose(chosen);
  }

  stop(): void {
    this.#setClock({ playing: false, time: 0 });
    this.#choose([]);
  }

  addMirror(name: string, options: Finish = {}): Placed<Finish> {
    const { core, surface } = this.#stage;
    if (typeof name !== 'string') throw mustBe('name', 'a string');
    const text = new TextEncoder().encode(name);
    const { data, count } = core.result(mw_list, (out) => {
      const desc = newMirrorDesc(this.#stage, options);
      return core.mw_model_add_mirrors(surface.handle, this.#handle, core.copy(text), text.length, desc, out);
    });
    const mirrors = Array.from(new Uint32Array(core.memory.buffer, data, count));
    this.#mirrors.push(...mirrors);
    return mirrorOver(this.#stage, mirrors);
  }

  remove(): void {
    const { core, surface, objects } = this.#stage;
    surface.remover(() => core.mw_model_destroy(surface.handle, this.#handle))();
    for (const handle of [this.#handle, ...this.#mirrors]) objects.delete(handle);
    for (const texture of this.#textures.splice(0)) removeTexture(this.#stage, texture);
  }
}

export async function addModel(
  stage: Stage,
  source: ModelSource,
  options: ModelOptions & LoadingOptions,
): Promise<Model> {
  const { core, surface } = stage;
  checkLoading(options);
  const { signal, onProgress } = options;
  const [gltf] = await Promise.all([
    readGltf(source, { ...options, onProgress: (done) => onProgress?.(DOWNLOADS * done) }),
    loadModelAddOn(core),
  ]);

  const requests = texturesOf(gltf);
  const waiting = [...requests];
  const textures: TextureHandles = new Map();
  // A few at a time, since each is held uncompressed on its way to the GPU.
  const decoders = Array.from({ length: 4 }, async () => {
    for (let next; (next = waiting.pop());) {
      checkSignal(signal);
      textures.set(next[0], await addTexture(stage, next[1]));
      onProgress?.(DOWNLOADS + ((1 - DOWNLOADS) * textures.size) / (requests.size + 1));
    }
  });
  try {
    await Promise.all(decoders);
    onProgress?.(1);
    checkSignal(signal);
    const handle = core.handle((out) => {
      const desc = writeModel(core, core.filled(mw_model_desc, core.mw_model_defaults), options);
      return core.mw_model_create(surface.handle, assetStruct(core, gltf, textures), desc, out);
    });
    const model = new SceneModel(stage, handle, gltf, [...textures.values()]);
    stage.objects.set(handle, model);
    stage.handles.set(model, ['mesh or model', handle]);
    surface.schedule();
    return model;
  } catch (error) {
    waiting.length = 0;
    await Promise.allSettled(decoders);
    for (const texture of textures.values()) removeTexture(stage, texture);
    throw error;
  }
}
