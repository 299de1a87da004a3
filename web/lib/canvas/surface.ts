import { causedBy, MirrorwarpError, mustBe } from '../error.js';
import type { Canvas } from '../types.js';
import type { Core } from '../wasm/runtime.js';

export interface Painter {
  draw(): void;
  contextLost(): void;
  contextRestored?(): void;
}

/** An element's canvas, which borrows a context. It has the painter draw if and when it can show the result. */
export interface BorrowingCanvas extends HTMLCanvasElement {
  present(painter: Painter): void;
}

export function checkCanvas(canvas: Canvas): void {
  if (typeof (canvas as Partial<Canvas> | null)?.getContext !== 'function')
    throw mustBe('canvas', 'an HTMLCanvasElement or an OffscreenCanvas');
}

function webgl2Of(canvas: Canvas, attributes: WebGLContextAttributes): WebGL2RenderingContext {
  let gl;
  try {
    gl = canvas.getContext('webgl2', attributes);
  } catch (error) {
    throw causedBy('webgl_failed', 'canvas gave no WebGL2 context', error);
  }
  if (gl) return gl;
  throw new MirrorwarpError(
    'webgl_failed',
    'canvas gave no WebGL2 context: the browser has none, or the canvas has another kind',
  );
}

/** A canvas with one scene or warp on it: its context, and when it is redrawn. */
export class Surface {
  readonly canvas: Canvas;
  /** Firefox gives a canvas that was transferred to a worker its context only once. */
  readonly gl: WebGL2RenderingContext;
  /** Of the scene or warp. */
  readonly handle: number;
  readonly #core: Core;
  readonly #context: number;
  readonly #painter: Painter;
  readonly #listening = new AbortController();
  #request = 0;
  /** The clock that gave it: a closed window's number would cancel some other frame on this one's. */
  #requestedOf: AnimationFrameProvider | undefined;

  constructor(
    core: Core,
    canvas: Canvas,
    attributes: WebGLContextAttributes,
    painter: Painter,
    create: (context: number, result: number) => number,
  ) {
    this.canvas = canvas;
    this.#core = core;
    this.#painter = painter;
    this.gl = webgl2Of(canvas, attributes);
    this.#context = core.registerContext(this.gl);
    try {
      this.handle = core.handle((result) => create(this.#context, result));
    } catch (error) {
      core.releaseContext(this.#context);
      throw error;
    }

    const { signal } = this.#listening;
    canvas.addEventListener(
      'webglcontextlost',
      (event) => {
        event.preventDefault(); // Or the browser never restores it.
        painter.contextLost();
      },
      { signal },
    );
    canvas.addEventListener(
      'webglcontextrestored',
      () => {
        painter.contextRestored?.();
        this.schedule();
      },
      { signal },
    );
    this.schedule();
  }

  get disposed(): boolean {
    return this.#listening.signal.aborted;
  }

  /** A canvas in another window keeps time with that window's screen. */
  get #clock(): AnimationFrameProvider {
    return ('ownerDocument' in this.canvas ? this.canvas.ownerDocument.defaultView : null) ?? globalThis;
  }

  /** Asks for one redraw in the next animation frame. */
  schedule(): void {
    if (this.#requestedOf || this.disposed) return;
    this.#requestedOf = this.#clock;
    this.#request = this.#requestedOf.requestAnimationFrame(this.render);
  }

  /** Runs a C function that changes what is drawn. What it allocates is freed. */
  change(call: () => number): void {
    this.#core.check(this.#core.scoped(call));
    this.schedule();
  }

  /** Wraps a C function that destroys something on this surface. After the surface's own disposal, that is done. */
  remover(destroy: () => number): () => void {
    return () => {
      if (!this.disposed) this.change(destroy);
    };
  }

  readonly render = (): void => {
    this.#cancel();
    if ('present' in this.canvas) (this.canvas as BorrowingCanvas).present(this.#painter);
    else this.#painter.draw();
  };

  dispose(destroy: (handle: number) => number): void {
    if (this.disposed) return;
    this.#cancel();
    this.#listening.abort();
    this.#core.check(destroy(this.handle));
    this.#core.releaseContext(this.#context);
  }

  #cancel(): void {
    this.#requestedOf?.cancelAnimationFrame(this.#request);
    this.#requestedOf = undefined;
  }
}
