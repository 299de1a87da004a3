// An element's canvas. It follows the element's size and the pixel ratio, and is drawn only while it is in sight.
import type { BorrowingCanvas, Painter } from '../canvas/surface.js';
import type { Vec2 } from '../types.js';
import type { Borrower, SharedContext } from './shared-context.js';

/** Every GPU with WebGL2 gives a drawing buffer of this size, in practice. */
const MOST_PIXELS_A_SIDE = 4096;
/** So that a picture is there by the time that it scrolls in. */
const MARGIN = '100px';

export interface Viewer {
  /** Has the scene or warp draw, if there is one. */
  render(): void;
  resized(): void;
  sightChanged(): void;
}

export class Viewport implements Borrower {
  readonly canvas: BorrowingCanvas;
  visible = false;
  readonly #context: SharedContext;
  readonly #viewer: Viewer;
  #stale = false;
  #watching: AbortController | undefined;

  constructor(context: SharedContext, viewer: Viewer) {
    this.#context = context;
    this.#viewer = viewer;
    const canvas = document.createElement('canvas');
    const ownContext = canvas.getContext.bind(canvas);
    this.canvas = Object.assign(canvas, {
      getContext: (type: string, attributes?: WebGLContextAttributes) =>
        type === 'webgl2' ? context.lend(this, attributes) : ownContext(type),
      present: (painter: Painter) => {
        this.#stale = !this.visible;
        if (this.visible) context.present(this, painter);
      },
    });
  }

  /** In CSS pixels. An element that is not laid out keeps its last size. */
  size: Vec2 = [300, 150];

  redraw(): void {
    this.#viewer.render();
  }

  watch(): void {
    if (this.#watching) return;
    const { signal } = (this.#watching = new AbortController());
    const sizes = new ResizeObserver(() => {
      this.measure();
    });
    const sight = new IntersectionObserver(
      (entries) => {
        this.visible = entries.at(-1)?.isIntersecting ?? false;
        this.#viewer.sightChanged();
        if (this.visible && this.#stale) this.redraw();
      },
      { rootMargin: MARGIN },
    );
    for (const observer of [sizes, sight]) {
      observer.observe(this.canvas);
      signal.addEventListener('abort', () => {
        observer.disconnect();
      });
    }
    const followRatio = (): void => {
      const changed = (): void => {
        this.measure();
        followRatio();
      };
      matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener('change', changed, {
        once: true,
        signal,
      });
    };
    followRatio();
  }

  release(): void {
    this.#watching?.abort();
    this.#watching = undefined;
    this.visible = false;
    this.#context.release(this);
    Object.assign(this.canvas, { width: 1, height: 1 });
  }

  measure(): void {
    const { canvas } = this;
    const style = getComputedStyle(canvas);
    const size = [parseFloat(style.width), parseFloat(style.height)] as const;
    if (!canvas.clientWidth || !canvas.clientHeight) return;
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS_A_SIDE / Math.max(...size));
    const [width, height] = size.map((side) => Math.max(1, Math.round(side * ratio)));
    if (width === canvas.width && height === canvas.height && size.join() === this.size.join()) return;
    this.size = size;
    Object.assign(canvas, { width, height });
    this.#viewer.resized();
    this.redraw();
  }
}
