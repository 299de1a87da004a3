// What both elements share with <img>: when they load, the events that they fire, and what shows meanwhile.
import { pointsOf } from '../arguments.js';
import { causedBy, checkSignal, MirrorwarpError } from '../error.js';
import type { LoadingOptions } from '../scene/types.js';
import type { Quad, Vec2 } from '../types.js';
import { Frame } from './frame.js';
import { adoptEarlyProperties, type Defaults } from './reflect.js';
import type { SharedContext } from './shared-context.js';
import { readCorners, readKeyword, readPixels } from './values.js';
import { Viewport } from './viewport.js';

/** An element that is out of the page for less than this is only being moved, and keeps what it has loaded. */
const MOVING_MILLISECONDS = 1000;
const LOOK_ATTRIBUTES = ['width', 'height', 'touch-action', 'editable', 'camera-controls'];

export const COMMON_ATTRIBUTES: Defaults = {
  src: '',
  alt: '',
  poster: '',
  loading: 'eager',
  crossorigin: '',
  width: '',
  height: '',
  'touch-action': 'pan-y',
};

/** Loads what an attribute names. A blank attribute gives an empty URL. */
export type LoadStep = (url: string, options: LoadingOptions) => Promise<void>;

/** On a server there is no HTMLElement, and the classes are never used. */
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as unknown as typeof HTMLElement);

export abstract class DrawnElement<Drawing extends { render(): void; dispose(): void }> extends Base {
  declare src: string;
  declare alt: string;
  declare poster: string;
  declare loading: string;
  declare crossOrigin: string;
  declare width: string;
  declare height: string;
  declare touchAction: string;

  protected drawing: Drawing | null = null;
  protected readonly viewport: Viewport;
  readonly #frame: Frame;
  /** For each attribute that names a file, the URL that shows. */
  readonly #shown = new Map<string, string>();
  /** For each attribute, the last complaint, so that a wrong value is told of once. */
  readonly #complaints = new Map<string, string>();
  #wantsLoad = true;
  #failed = false;
  #load: AbortController | undefined;
  /** Loads and disposal take turns. */
  #turn: Promise<void> = Promise.resolve();
  #leaving: number | undefined;

  /** By attribute. They load side by side. */
  protected abstract readonly files: Record<string, LoadStep>;
  protected abstract open(canvas: HTMLCanvasElement): Promise<Drawing>;
  /** Brings the drawing in line with one attribute, or with all after a load. */
  protected abstract apply(attribute?: string): void;
  protected abstract resized(): void;
  protected abstract get naturalSize(): Vec2 | undefined;
  protected abstract get interactive(): boolean;
  /** What shows in place of a missing poster where nothing can be drawn. */
  protected abstract get plainImage(): string;
  protected sightChanged?(): void;

  constructor(context: SharedContext) {
    super();
    this.viewport = new Viewport(context, {
      render: () => {
        this.attempt('src', () => this.drawing?.render());
      },
      resized: () => {
        if (this.drawing) this.resized();
      },
      sightChanged: () => {
        this.#startLoad();
        this.sightChanged?.();
      },
    });
    this.#frame = new Frame(this, this.viewport.canvas);
    this.#frame.image.addEventListener('load', () => {
      this.#restyle();
    });
    const { canvas } = this.viewport;
    // The wheel scrolls the page until the user has turned to this element.
    this.#frame.box.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey && !canvas.matches(':focus-within')) event.stopPropagation();
      },
      { capture: true, passive: true },
    );
  }

  /** Everything that the attributes name is loaded. */
  get loaded(): boolean {
    return this.drawing !== null && !this.#wantsLoad && !this.#load && !this.#failed;
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, (this.constructor as unknown as { observedAttributes: string[] }).observedAttributes);
    clearTimeout(this.#leaving);
    this.viewport.watch();
    this.#update();
  }

  disconnectedCallback(): void {
    this.#leaving = setTimeout(() => {
      this.#load?.abort();
      this.#wantsLoad = true;
      this.#turn = this.#turn.then(() => {
        if (!this.isConnected) this.close();
      });
    }, MOVING_MILLISECONDS);
  }

  attributeChangedCallback(attribute: string, before: string | null, now: string | null): void {
    const isFile = attribute in this.files;
    if (before === now && !(isFile && this.#failed)) return;
    this.#complaints.delete(attribute);
    if (attribute === 'crossorigin') for (const name of this.#shown.keys()) this.#shown.set(name, '\0');
    if (isFile || attribute === 'crossorigin') {
      this.#load?.abort();
      this.#wantsLoad = true;
    } else if (this.drawing) {
      this.apply(attribute);
    }
    if (this.isConnected) this.#update(LOOK_ATTRIBUTES.includes(attribute));
  }

  protected close(): void {
    this.drawing?.dispose();
    this.drawing = null;
    this.#shown.clear();
    this.viewport.release();
  }

  /** Runs `work`, and turns its failure into an `error` event that names the attribute. */
  protected attempt<T>(attribute: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      const told = this.#complaints.get(attribute) === String(error);
      this.#complaints.set(attribute, String(error));
      // Later, so that a listener that is added in the same task hears of it.
      if (!told) setTimeout(this.#complain.bind(this, attribute, error));
      return undefined;
    }
  }

  /** The attribute's value, or undefined if it is absent or wrong. */
  protected read<T>(attribute: string, reader: (text: string) => T): T | undefined {
    const text = this.getAttribute(attribute);
    return text === null ? undefined : this.attempt(attribute, () => reader(text));
  }

  protected keyword<Keyword extends string>(attribute: string, ...keywords: Keyword[]): Keyword | undefined {
    return this.read(attribute, (text) => readKeyword(text, keywords));
  }

  /** Null where that takes a picture's size. */
  protected typedCorners(): Quad | null {
    const text = this.getAttribute('corners') ?? '%';
    return text.includes('%') ? null : (this.read('corners', () => readCorners(text, [0, 0])) ?? null);
  }

  protected assignCorners(corners: Quad | string | null): void {
    if (corners === null) this.removeAttribute('corners');
    else if (typeof corners === 'string') this.setAttribute('corners', corners);
    else
      this.setAttribute(
        'corners',
        pointsOf(corners, 'corners', 4)
          .join(' ')
          .replace(/(\S+) (\S+)/g, '$1,$2'),
      );
  }

  #complain(attribute: string, cause: unknown): void {
    const code = cause instanceof MirrorwarpError ? cause.code : 'load_failed';
    const error = causedBy(code, `<${this.localName}> ${attribute}`, cause);
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  #update(restyle = true): void {
    const { canvas } = this.viewport;
    const alt = this.getAttribute('alt');
    canvas.role = this.interactive ? 'application' : alt === '' ? 'presentation' : 'img';
    canvas.ariaLabel = alt;
    if (this.#shown.get('src') || this.#shown.get('backdrop')) this.#frame.showCanvas();
    else if (this.#failed) this.#frame.showStandIn(this.poster || this.plainImage, this.alt);
    else this.#frame.showStandIn(this.poster, '');
    if (restyle) this.#restyle();
    this.#startLoad();
  }

  #restyle(): void {
    const { naturalWidth, naturalHeight } = this.#frame.image;
    const touchAction = this.keyword('touch-action', 'pan-y', 'pan-x', 'none') ?? 'pan-y';
    this.#frame.setLook({
      naturalSize: this.naturalSize ?? (naturalWidth ? [naturalWidth, naturalHeight] : [300, 150]),
      width: this.read('width', readPixels),
      height: this.read('height', readPixels),
      touchAction: this.interactive ? touchAction : 'auto',
    });
  }

  #startLoad(): void {
    this.#turn = this.#turn.then(async () => {
      const lazy = (this.keyword('loading', 'eager', 'lazy', 'auto') ?? 'eager') !== 'eager';
      if (!this.#wantsLoad || !this.isConnected || (lazy && !this.viewport.visible)) return;
      this.#wantsLoad = false;
      const { signal } = (this.#load = new AbortController());
      const failures = await this.#loadFiles(signal);
      this.#load = undefined;
      if (signal.aborted) return;

      this.#failed = failures.size > 0;
      this.#update();
      if (this.drawing) {
        this.viewport.measure();
        this.apply();
        this.viewport.redraw();
      }
      for (const [attribute, error] of failures) this.#complain(attribute, error);
      if (this.#failed || ![...this.#shown.values()].some(Boolean)) return;
      this.#tellProgress(1);
      this.dispatchEvent(new Event('load'));
    });
  }

  /** Returns the failures, by attribute. What failed keeps showing the file that it had. */
  async #loadFiles(signal: AbortSignal): Promise<Map<string, unknown>> {
    const urlOf = (attribute: string): string => this.getAttribute(attribute)?.trim() ?? '';
    const due = Object.entries(this.files).filter(([name]) => urlOf(name) !== (this.#shown.get(name) ?? ''));
    const credentials =
      this.keyword('crossorigin', '', 'anonymous', 'use-credentials') === 'use-credentials' ? 'include' : 'same-origin';
    const failures = new Map<string, unknown>();
    const shares = due.map(() => 0);
    let opening: Promise<Drawing> | undefined;
    const load = async ([attribute, step]: [string, LoadStep], index: number): Promise<void> => {
      const url = urlOf(attribute);
      const onProgress = (done: number): void => {
        shares[index] = done;
        const total = shares.reduce((sum, share) => sum + share) / shares.length;
        if (total < 1 && !signal.aborted) this.#tellProgress(total);
      };
      this.drawing ??= await (opening ??= this.open(this.viewport.canvas));
      checkSignal(signal);
      await step(url, { signal, credentials, onProgress });
      this.#shown.set(attribute, url);
    };
    const outcomes = await Promise.allSettled(due.map(load));
    outcomes.forEach((outcome, index) => {
      // Without a drawing they all fail alike, and one error says it.
      if (outcome.status === 'rejected' && (this.drawing || index === 0))
        failures.set(due[index]?.[0] ?? '', outcome.reason);
    });
    return failures;
  }

  #tellProgress(totalProgress: number): void {
    this.dispatchEvent(new CustomEvent('progress', { detail: { totalProgress } }));
  }
}
