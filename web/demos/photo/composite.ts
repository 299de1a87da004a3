import type { Backdrop, BackdropOptions, BackdropSettings, Finish, Model, ModelSource, Scene } from 'mirrorwarp';
import type { Sample } from './room.js';

const GLOSS = 0.3;
/** In widths of the rectangle. A model past these is not in metres. */
const [SMALLEST, LARGEST] = [0.01, 3];

/** One photo and one model at a time. It fires `open` when all settings are new, and `edit` for any other change. */
export class Composite extends EventTarget {
  readonly scene: Scene;
  readonly floor = { reflectivity: GLOSS, shadow: 0.8 };
  backdrop: Backdrop;
  exposure = 1;
  photoName = 'room.jpg';
  modelName = 'gyroscope.glb';
  /** Of the model, as it was made. */
  height = 1;
  #sample: Sample | undefined;
  #model: Model | undefined;

  static async open(scene: Scene, sample: Sample, model: ModelSource): Promise<Composite> {
    const composite = new Composite(scene, await scene.setBackdrop(sample.photo), sample);
    composite.set({ ...sample.rectangles.floor, editable: true, floor: composite.floor });
    composite.#stand(await scene.addModel(model));
    return composite;
  }

  private constructor(scene: Scene, backdrop: Backdrop, sample: Sample) {
    super();
    this.scene = scene;
    this.backdrop = this.#followed(backdrop);
    this.#sample = sample;
  }

  set(changes: BackdropOptions): void {
    this.backdrop.set(changes);
    this.#tell('edit');
  }

  setFloor(changes: Pick<Finish, 'reflectivity' | 'shadow'>): void {
    this.set({ floor: Object.assign(this.floor, changes) });
  }

  /** The sample has a rectangle on each plane. */
  setPlane(plane: BackdropSettings['plane']): void {
    this.backdrop.set({ plane, ...this.#sample?.rectangles[plane] });
    this.setFloor({ reflectivity: plane === 'floor' ? GLOSS : 0 });
    this.#tell('open');
  }

  async openPhoto(file: File): Promise<void> {
    const { scale, plane } = this.backdrop.get();
    const backdrop = await this.scene.setBackdrop(file, { editable: true, plane, width: 2, scale, floor: this.floor });
    this.backdrop = this.#followed(backdrop);
    this.backdrop.stand(this.#model ?? null);
    this.photoName = file.name;
    this.#sample = undefined;
    this.#tell('open');
  }

  async openModel(files: File[], name: string): Promise<void> {
    this.#stand(await this.scene.addModel(files));
    const width = this.backdrop.found?.size[0] ?? 1;
    const inMetres = this.height > SMALLEST * width && this.height < LARGEST * width;
    this.backdrop.set({ scale: inMetres ? 1 : width / this.height / 2 });
    this.modelName = name;
    this.#tell('open');
  }

  #stand(model: Model): void {
    try {
      const { min, max } = this.scene.boxOf(model);
      this.backdrop.stand(model);
      this.height = max[1] - min[1] || max[0] - min[0] || 1;
    } catch (error) {
      model.remove(); // It has no meshes, so the one before stays.
      throw error;
    }
    this.#model?.remove();
    this.#model = model;
  }

  #followed(backdrop: Backdrop): Backdrop {
    for (const type of ['input', 'change']) {
      backdrop.addEventListener(type, () => {
        this.#tell('edit');
      });
    }
    return backdrop;
  }

  #tell(type: 'open' | 'edit'): void {
    this.dispatchEvent(new Event(type));
  }
}
