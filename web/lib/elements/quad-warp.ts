// <quad-warp>: one picture on four corners, over a backdrop if it has one.
import { checkSignal } from '../error.js';
import { fetchResponse } from '../fetch.js';
import { createWarp } from '../mirrorwarp.js';
import { receive } from '../scene/download.js';
import type { LoadingOptions } from '../scene/types.js';
import type { Quad, Vec2 } from '../types.js';
import type { Layer, LayerSettings, Source, Warp } from '../warp/types.js';
import { COMMON_ATTRIBUTES, DrawnElement, type LoadStep } from './drawn-element.js';
import { reflect } from './reflect.js';
import { SharedContext } from './shared-context.js';
import { holdTouchesOnHandles } from './touch.js';
import { readCorners, readKeyword, readNumber, writeCorners } from './values.js';

const context = new SharedContext();

const ATTRIBUTES = {
  ...COMMON_ATTRIBUTES,
  backdrop: '',
  editable: false,
  mode: 'perspective',
  fit: 'fill',
  blend: 'normal',
  opacity: 1,
};
const WHOLE_STAGE = '0,0 100%,0 100%,100% 0,100%';

async function fetchPicture(url: string, options: LoadingOptions): Promise<Source> {
  const response = await fetchResponse(url, options);
  const type = response.headers.get('content-type') ?? '';
  // A video streams from its URL, and under a strict policy a drawing opens only from there.
  if (/^(video|image\/svg)/.test(type) && options.credentials !== 'include') {
    await response.body?.cancel();
    return url;
  }
  const { bytes } = await receive(response, options);
  checkSignal(options.signal);
  return new Blob([bytes], { type });
}

export class QuadWarpElement extends DrawnElement<Warp> {
  static readonly observedAttributes = [...Object.keys(ATTRIBUTES), 'corners'];
  static {
    reflect(this.prototype, ATTRIBUTES);
  }

  declare backdrop: string;
  declare editable: boolean;
  declare mode: string;
  declare fit: string;
  declare blend: string;
  declare opacity: number;

  #layer: Layer | null = null;
  /** The layer is ahead of the attribute, which is being written from it. */
  #reflecting = false;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #followMotion = (): void => {
    for (const layer of [this.#layer, this.drawing?.backdrop]) this.#playOrHold(layer);
  };

  protected readonly files: Record<string, LoadStep> = {
    src: async (url, options) => {
      const source = url && (await fetchPicture(url, options));
      if (!source) {
        this.#layer?.remove();
        this.#layer = null;
      } else if (this.#layer) {
        await this.#layer.setSource(source);
      } else {
        // It shows once it has its corners.
        this.#layer = (await this.drawing?.addLayer({ source, name: 'Picture', opacity: 0 })) ?? null;
      }
      this.#playOrHold(this.#layer);
    },
    backdrop: async (url, options) => {
      await this.drawing?.setBackdrop(url ? await fetchPicture(url, options) : null);
      this.#playOrHold(this.drawing?.backdrop);
    },
  };

  constructor() {
    super(context);
    holdTouchesOnHandles(this.viewport.canvas, () => this.editable);
  }

  /** These two are null until the element has loaded. */
  get warp(): Warp | null {
    return this.drawing;
  }

  get layer(): Layer | null {
    return this.#layer;
  }

  /** In the backdrop's pixels, or without one in the element's CSS pixels. Null while they are not known yet. */
  get corners(): Quad | null {
    return this.#layer?.corners ?? this.typedCorners();
  }

  set corners(corners: Quad | string | null) {
    this.assignCorners(corners);
  }

  protected get naturalSize(): Vec2 | undefined {
    return (this.drawing?.backdrop ?? this.#layer)?.size;
  }

  protected get interactive(): boolean {
    return this.editable;
  }

  protected get plainImage(): string {
    return this.src;
  }

  get #stage(): Vec2 {
    return this.drawing?.backdrop?.size ?? this.viewport.size;
  }

  protected async open(canvas: HTMLCanvasElement): Promise<Warp> {
    const warp = await createWarp(canvas);
    for (const type of ['input', 'change']) {
      warp.addEventListener(type, () => {
        if (type === 'change') this.#reflectCorners();
        this.dispatchEvent(new Event(type, { bubbles: true }));
      });
    }
    this.#reducedMotion.addEventListener('change', this.#followMotion);
    return warp;
  }

  protected override close(): void {
    this.#reducedMotion.removeEventListener('change', this.#followMotion);
    super.close();
    this.#layer = null;
  }

  protected resized(): void {
    if (!this.drawing?.backdrop) this.apply('corners');
  }

  protected apply(changed?: string): void {
    if (this.#reflecting) return;
    const stage = this.#stage;
    const settings: Record<string, (text: string | null) => Partial<LayerSettings>> = {
      corners: (text) => ({ corners: readCorners(text ?? WHOLE_STAGE, stage) }),
      mode: (text) => ({ mode: readKeyword(text ?? ATTRIBUTES.mode, ['perspective', 'bilinear'] as const) }),
      fit: (text) => ({ fit: readKeyword(text ?? ATTRIBUTES.fit, ['fill', 'cover', 'contain'] as const) }),
      blend: (text) => ({
        blend: readKeyword(text ?? ATTRIBUTES.blend, ['normal', 'multiply', 'screen', 'add'] as const),
      }),
      opacity: (text) => ({ opacity: readNumber(text ?? '1') }),
    };
    if (!changed) this.#layer?.set({ opacity: 1 });
    if (!changed || changed === 'corners' || changed === 'editable')
      this.drawing?.set({ stage, editable: this.editable });
    for (const [attribute, read] of Object.entries(settings)) {
      if ((changed ?? attribute) !== attribute) continue;
      this.attempt(attribute, () => this.#layer?.set(read(this.getAttribute(attribute))));
    }
  }

  /** A <video> that a script has put into the layer stays that script's to play. */
  #playOrHold(layer?: Layer | null): void {
    if (!layer?.video || layer.video === layer.source) return;
    if (this.#reducedMotion.matches) layer.video.pause();
    else layer.video.play().catch(() => undefined); // A pause or the next source may cut it short.
  }

  #reflectCorners(): void {
    if (!this.#layer) return;
    const inPercent = this.getAttribute('corners')?.includes('%') ?? !this.drawing?.backdrop;
    this.#reflecting = true;
    this.setAttribute('corners', writeCorners(this.#layer.corners, inPercent ? this.#stage : undefined));
    this.#reflecting = false;
  }
}
