// <mirror-scene>: a glTF model on a reflecting floor, or in a photo. Its attributes have model-viewer's names where that has one.
import { missing } from '../error.js';
import { createScene } from '../mirrorwarp.js';
import type { Backdrop, Finish, MirrorOptions, Model, Placed, Scene } from '../scene/types.js';
import type { Quad, Vec2 } from '../types.js';
import { COMMON_ATTRIBUTES, DrawnElement, type LoadStep } from './drawn-element.js';
import type { StagedPhoto } from './photo.js';
import { reflect } from './reflect.js';
import { SharedContext } from './shared-context.js';
import { holdTouchesOnHandles } from './touch.js';
import { Turntable } from './turntable.js';
import { readAngle, readNumber, readOrbit } from './values.js';

const context = new SharedContext();

const ATTRIBUTES = {
  ...COMMON_ATTRIBUTES,
  floor: 'none',
  'floor-color': '',
  'camera-controls': false,
  'disable-pan': false,
  'camera-orbit': '0deg 75deg 105%',
  'field-of-view': '30deg',
  'auto-rotate': false,
  'auto-rotate-delay': 3000,
  'rotation-per-second': '20deg',
  'environment-image': '',
  'skybox-image': '',
  exposure: 1,
  'tone-mapping': 'neutral',
  autoplay: false,
  'animation-name': '',
  backdrop: '',
  editable: false,
  plane: 'floor',
  'rectangle-width': '',
  'rectangle-height': '',
  'focal-length': '',
  'principal-point': '',
  'model-position': '0 0',
  'model-turn': '0deg',
  'model-scale': 1,
};
const FLOORS = ['', 'none', 'mirror', 'polished', 'invisible', 'water'] as const;
/** In diagonals of the model's box. */
const FLOOR_RADIUS = 1.1;
/** Degrees from straight above. From below, a floor does not show. */
const LOWEST_OVER_A_FLOOR = 88;

export class MirrorSceneElement extends DrawnElement<Scene> {
  static readonly observedAttributes = [...Object.keys(ATTRIBUTES), 'corners'];
  static {
    reflect(this.prototype, ATTRIBUTES);
  }

  declare floor: string;
  declare floorColor: string;
  declare cameraControls: boolean;
  declare disablePan: boolean;
  declare cameraOrbit: string;
  declare fieldOfView: string;
  declare autoRotate: boolean;
  declare autoRotateDelay: number;
  declare rotationPerSecond: string;
  declare environmentImage: string;
  declare skyboxImage: string;
  declare exposure: number;
  declare toneMapping: string;
  declare autoplay: boolean;
  declare animationName: string;
  declare backdrop: string;
  declare editable: boolean;
  declare plane: string;
  declare rectangleWidth: string;
  declare rectangleHeight: string;
  declare focalLength: string;
  declare principalPoint: string;
  declare modelPosition: string;
  declare modelTurn: string;
  declare modelScale: number;

  #model: Model | null = null;
  #floor: Placed<MirrorOptions> | undefined;
  #finish: (typeof FLOORS)[number] = 'none';
  #turntable: Turntable | undefined;
  #panorama = '';
  #photo: StagedPhoto | undefined;
  /** The photo's corners place the camera, the model and the floor. */
  #pinned = false;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #followMotion = (): void => {
    for (const attribute of ['floor', 'auto-rotate', 'autoplay']) this.apply(attribute);
  };

  /** As in model-viewer, the skybox also lights the model. A scene has one panorama, so it wins. */
  readonly #loadPanorama: LoadStep = async (_url, options) => {
    const url = this.skyboxImage.trim() || this.environmentImage.trim();
    if (url === this.#panorama) return;
    const before = this.#panorama;
    this.#panorama = url;
    await this.drawing
      ?.setEnvironment(/^(neutral|legacy|)$/i.test(url) ? 'studio' : url, options)
      .catch((error: unknown) => {
        this.#panorama = before;
        throw error;
      });
  };

  protected readonly files: Record<string, LoadStep> = {
    src: async (url, options) => {
      const model = url ? await this.drawing?.addModel(url, { ...options, visibility: 'nowhere' }) : null;
      this.#model?.remove();
      this.#model = model ?? null;
      this.#turntable?.reset();
    },
    backdrop: async (url, options) => {
      const scene = this.drawing;
      if (scene && url) {
        const { StagedPhoto } = await import('./photo.js').catch(missing);
        const backdrop = await scene.setBackdrop(url, options);
        this.#photo = new StagedPhoto({ element: this, scene, attempt: this.attempt.bind(this) }, backdrop);
      } else {
        this.#photo?.backdrop.remove();
        this.#photo = undefined;
      }
    },
    'skybox-image': this.#loadPanorama,
    'environment-image': this.#loadPanorama,
  };

  constructor() {
    super(context);
    holdTouchesOnHandles(this.viewport.canvas, () => this.#pinned);
  }

  /** These three are null until the element has loaded. */
  get scene(): Scene | null {
    return this.drawing;
  }

  get model(): Model | null {
    return this.#model;
  }

  get photo(): Backdrop | null {
    return this.#photo?.backdrop ?? null;
  }

  /** In the backdrop's pixels. Null while they are not known yet. */
  get corners(): Quad | null {
    return this.photo?.get().corners ?? this.typedCorners();
  }

  set corners(corners: Quad | string | null) {
    this.assignCorners(corners);
  }

  protected get naturalSize(): Vec2 {
    return this.photo?.size ?? [640, 480];
  }

  protected get plainImage(): string {
    return this.backdrop;
  }

  protected get interactive(): boolean {
    return this.cameraControls || this.editable;
  }

  protected async open(canvas: HTMLCanvasElement): Promise<Scene> {
    const scene = await createScene(canvas);
    this.#turntable = new Turntable(scene);
    scene.addEventListener('camerachange', () => {
      this.dispatchEvent(new CustomEvent('camera-change', { detail: { source: 'user-interaction' } }));
    });
    this.#reducedMotion.addEventListener('change', this.#followMotion);
    return scene;
  }

  protected override close(): void {
    this.#reducedMotion.removeEventListener('change', this.#followMotion);
    this.#turntable?.spin(0);
    super.close();
    this.#model = null;
    this.#floor = this.#turntable = this.#photo = undefined;
    this.#panorama = '';
  }

  protected resized(): void {
    this.#placeCamera();
  }

  protected override sightChanged(): void {
    this.#spin();
  }

  protected apply(changed?: string): void {
    const scene = this.drawing;
    if (!scene) return;
    this.#photo?.apply(this.#model, changed);
    const wasPinned = this.#pinned;
    this.#pinned = this.#photo?.pinned ?? false;
    const all = changed === undefined || this.#pinned !== wasPinned;
    const among = (...attributes: string[]): boolean => all || attributes.includes(changed);
    if (wasPinned && !this.#pinned) this.#leavePhoto(scene);
    if (!changed) {
      this.#model?.set({ visibility: 'everywhere' });
      scene.set({ sky: this.skyboxImage.trim() !== '' });
    }
    if (among('exposure')) {
      this.attempt('exposure', () => {
        scene.set({ exposure: readNumber(this.getAttribute('exposure') ?? '1') });
      });
    }
    if (among('tone-mapping')) scene.set({ toneMapping: this.keyword('tone-mapping', 'neutral', 'none') ?? 'neutral' });
    if (among('floor', 'floor-color')) this.#layFloor(scene);
    if (among('floor', 'camera-controls', 'disable-pan')) this.#setControls(scene);
    if (changed === 'camera-orbit' || changed === 'field-of-view') this.#turntable?.reset();
    if (among('camera-orbit', 'field-of-view', 'floor')) this.#placeCamera();
    if (among('auto-rotate', 'auto-rotate-delay', 'rotation-per-second')) this.#spin();
    if (among('autoplay', 'animation-name')) this.#animate();
  }

  #leavePhoto(scene: Scene): void {
    this.#model?.set({ position: [0, 0, 0], rotation: [0, 0, 0], scale: 1 });
    scene.camera.set({ position: [0, 0, 5], target: [0, 0, 0], up: [0, 1, 0] });
    this.#turntable?.reset();
  }

  #layFloor(scene: Scene): void {
    const absent = this.#pinned ? 'invisible' : 'none';
    const typed = this.hasAttribute('floor') ? this.keyword('floor', ...FLOORS) : absent;
    const finish = (this.#finish = typed ?? this.#finish);
    this.#floor?.remove();
    this.#floor = undefined;
    this.photo?.set({ floor: null });
    const model = this.#model;
    if (!model || finish === 'none') return;
    const rippleSpeed = this.#reducedMotion.matches ? 0 : undefined;
    const look: Finish = { finish: finish || 'polished', rimFade: 0.6, rippleSpeed };
    if (this.#pinned) {
      this.photo?.set({ floor: look });
      this.read('floor-color', (color) => this.photo?.set({ floor: { ...look, color: color.trim() } }));
      return;
    }
    this.attempt('src', () => {
      const { min, max } = scene.boxOf(model);
      this.#floor = scene.addMirror({
        shape: { type: 'circle', radius: FLOOR_RADIUS * Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]) },
        position: [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2],
        normal: [0, 1, 0],
        ...look,
      });
    });
    this.read('floor-color', (color) => this.#floor?.set({ color: color.trim() }));
  }

  #setControls(scene: Scene): void {
    const maxPolarAngle = this.#floor ? LOWEST_OVER_A_FLOOR : 180;
    const damping = this.#reducedMotion.matches ? 0 : 0.08;
    scene.set({ controls: this.cameraControls && !this.#pinned && { pan: !this.disablePan, maxPolarAngle, damping } });
  }

  /** A camera that the user has moved stays where it is. */
  #placeCamera(): void {
    const [model, turntable] = [this.#model, this.#turntable];
    if (!model || !turntable || turntable.used || this.#pinned) return;
    const setFov = (text: string): void => this.drawing?.camera.set({ fov: readAngle(text) });
    setFov(ATTRIBUTES['field-of-view']);
    this.read('field-of-view', setFov);
    this.attempt('src', () => {
      turntable.place(
        model,
        Boolean(this.#floor),
        (fitting) => this.read('camera-orbit', (text) => readOrbit(text, fitting)) ?? readOrbit('', fitting),
      );
    });
  }

  #spin(): void {
    const speed = this.read('rotation-per-second', readAngle) ?? readAngle(ATTRIBUTES['rotation-per-second']);
    const delay = this.read('auto-rotate-delay', readNumber) ?? ATTRIBUTES['auto-rotate-delay'];
    const turns =
      this.autoRotate && this.#model && !this.#pinned && this.viewport.visible && !this.#reducedMotion.matches;
    this.#turntable?.spin(turns ? speed : 0, delay);
  }

  #animate(): void {
    const model = this.#model;
    if (!model || (model.animations.length === 0 && !this.animationName)) return;
    this.attempt('animation-name', () => {
      if (this.autoplay || this.animationName) model.play({ animation: this.animationName || undefined });
      if (!this.autoplay || this.#reducedMotion.matches) model.pause();
    });
  }
}
