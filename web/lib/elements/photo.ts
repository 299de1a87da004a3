// The attributes by which <mirror-scene> stands its model in a photo. It is loaded with the photo.
import type { Backdrop, BackdropOptions, Model, Scene } from '../scene/types.js';
import { readFocalLength, readLength, readOffset, readPoint, readScale } from './photo-values.js';
import { readAngle, readCorners, readKeyword, writeCorners } from './values.js';

export interface Host {
  element: HTMLElement;
  scene: Scene;
  /** Turns a failure into an `error` event that names the attribute. */
  attempt<T>(attribute: string, work: () => T): T | undefined;
}

/** They give the camera together. */
const CAMERA_ATTRIBUTES = [
  'editable',
  'corners',
  'plane',
  'rectangle-width',
  'rectangle-height',
  'focal-length',
  'principal-point',
];

const short = (value: number): string => String(Number(value.toPrecision(5)));

export class StagedPhoto {
  readonly backdrop: Backdrop;
  readonly #host: Host;
  #model: Model | null = null;
  /** The backdrop is ahead of the attributes, which are being written from it. */
  #reflecting = false;

  constructor(host: Host, backdrop: Backdrop) {
    this.#host = host;
    this.backdrop = backdrop;
    for (const type of ['input', 'change']) {
      backdrop.addEventListener(type, () => {
        if (type === 'change') this.#reflect();
        host.element.dispatchEvent(new Event(type, { bubbles: true }));
      });
    }
  }

  /** The corners place the camera and the model. */
  get pinned(): boolean {
    return this.backdrop.get().corners !== null;
  }

  /** Brings the backdrop in line with one attribute, or with all. */
  apply(model: Model | null, changed?: string): void {
    if (this.#reflecting) return;
    const { element, scene } = this.#host;
    if (changed === undefined || CAMERA_ATTRIBUTES.includes(changed)) {
      const editable = element.hasAttribute('editable');
      // Both listen to the canvas, and each leaves it as it found it.
      if (editable) scene.set({ controls: false });
      this.backdrop.set({ editable });
      this.#set('corners', this.#camera());
    }
    const stance: Record<string, () => BackdropOptions> = {
      'model-position': () => ({ position: this.#read('model-position', readOffset, [0, 0]) }),
      'model-turn': () => ({ turn: this.#read('model-turn', readAngle, 0) }),
      'model-scale': () => ({ scale: this.#read('model-scale', readScale, 1) }),
    };
    for (const [attribute, read] of Object.entries(stance)) {
      if ((changed ?? attribute) === attribute) this.#set(attribute, read());
    }

    const standing = this.pinned ? model : null;
    if (standing === this.#model) return;
    this.#host.attempt('src', () => {
      this.backdrop.stand(standing);
      this.#model = standing;
    });
  }

  #camera(): BackdropOptions {
    const { size } = this.backdrop;
    return {
      corners: this.#read('corners', (text) => readCorners(text, size), null),
      plane: this.#read('plane', (text) => readKeyword(text, ['floor', 'wall'] as const), 'floor'),
      width: this.#read('rectangle-width', readLength, null),
      height: this.#read('rectangle-height', readLength, null),
      focalLength: this.#read('focal-length', (text) => readFocalLength(text, size), null),
      principalPoint: this.#read('principal-point', (text) => readPoint(text, size), null),
    };
  }

  /** A wrong value gives undefined, which keeps the last good one. */
  #read<T, const Absent>(attribute: string, reader: (text: string) => T, absent: Absent): T | Absent | undefined {
    const text = this.#host.element.getAttribute(attribute);
    return text === null ? absent : this.#host.attempt(attribute, () => reader(text));
  }

  #set(attribute: string, changes: BackdropOptions): void {
    this.#host.attempt(attribute, () => {
      this.backdrop.set(changes);
    });
  }

  #reflect(): void {
    const { element } = this.#host;
    const { corners, position, turn } = this.backdrop.get();
    const inPercent = element.getAttribute('corners')?.includes('%');
    this.#reflecting = true;
    if (corners) element.setAttribute('corners', writeCorners(corners, inPercent ? this.backdrop.size : undefined));
    element.setAttribute('model-position', position.map(short).join(' '));
    element.setAttribute('model-turn', `${short(turn)}deg`);
    this.#reflecting = false;
    this.#host.attempt('corners', () => {
      const { problem } = this.backdrop;
      if (problem) throw problem;
    });
  }
}
