// One WebGL2 context that draws for many elements, since a browser allows a page only 8 to 16.
import type { Painter } from '../canvas/surface.js';

export interface Borrower {
  /** A 2D canvas, of the size that is to be drawn. */
  readonly canvas: HTMLCanvasElement;
  readonly visible: boolean;
  redraw(): void;
}

/** The context's constants, and its functions bound to it. */
function membersOf(gl: WebGL2RenderingContext): object {
  const members: Record<string, unknown> = {};
  for (const name in gl) {
    const member: unknown = Reflect.get(gl, name);
    members[name] = typeof member === 'function' ? member.bind(gl) : member;
  }
  return members;
}

export class SharedContext {
  #canvas: HTMLCanvasElement | undefined;
  #members: object | undefined;
  readonly #borrowers = new Set<Borrower>();
  /** The one that shows the context's own canvas. */
  #host: Borrower | undefined;

  /** The context, but with the borrower's size. Its frames then fill the bottom left of the drawing buffer. */
  lend(borrower: Borrower, attributes?: WebGLContextAttributes): WebGL2RenderingContext | null {
    if (!this.#members) {
      const gl = this.#open().getContext('webgl2', attributes);
      if (!gl) return null;
      this.#members = membersOf(gl);
    }
    this.#borrowers.add(borrower);
    return Object.create(this.#members, {
      drawingBufferWidth: { get: () => borrower.canvas.width },
      drawingBufferHeight: { get: () => borrower.canvas.height },
    }) as WebGL2RenderingContext;
  }

  release(borrower: Borrower): void {
    this.#borrowers.delete(borrower);
    if (this.#host === borrower) this.#leaveHost();
    if (this.#borrowers.size === 0) this.#resize(1, 1);
  }

  /** Draws a frame. The only borrower in sight shows it as it is, and any other gets a copy. */
  present(borrower: Borrower, painter: Painter): void {
    const shared = this.#open();
    const { canvas } = borrower;
    const { width, height } = canvas;
    const pen = canvas.getContext('2d');
    const inSight = [...this.#borrowers].filter((other) => other === borrower || other.visible);
    if (this.#host !== borrower) this.#leaveHost()?.redraw();

    // It has room for the largest, so that taking turns never reallocates it.
    const most = (side: 'width' | 'height'): number => Math.max(...inSight.map((other) => other.canvas[side]));
    this.#resize(most('width'), most('height'));
    if (inSight.length > 1 || !borrower.visible) {
      this.#leaveHost();
      painter.draw();
      pen?.clearRect(0, 0, width, height);
      pen?.drawImage(shared, 0, shared.height - height, width, height, 0, 0, width, height);
      return;
    }
    if (this.#host !== borrower) {
      this.#host = borrower;
      pen?.clearRect(0, 0, width, height);
      canvas.before(shared);
    }
    painter.draw();
  }

  #leaveHost(): Borrower | undefined {
    const host = this.#host;
    this.#host = undefined;
    this.#canvas?.remove();
    return host;
  }

  #resize(width: number, height: number): void {
    const canvas = this.#canvas;
    if (canvas && (canvas.width !== width || canvas.height !== height)) Object.assign(canvas, { width, height });
  }

  #open(): HTMLCanvasElement {
    if (this.#canvas) return this.#canvas;
    const canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      canvas.addEventListener(type, (event) => {
        event.preventDefault(); // Or the browser never restores it.
        for (const borrower of this.#borrowers) borrower.canvas.dispatchEvent(new Event(type));
      });
    }
    return (this.#canvas = canvas);
  }
}
