import { mw_grip, mw_grips } from '../generated/bindings.js';
import type { Core, PointerCall } from '../wasm/runtime.js';

const NAMES: Partial<Record<mw_grip['part'], string[]>> = {
  corner: ['top left corner', 'top right corner', 'bottom right corner', 'bottom left corner'],
  edge: ['top edge', 'right edge', 'bottom edge', 'left edge'],
  body: ['position'],
  ring: ['turn'],
};

/**
 * One button for each handle, as the canvas's fallback content: it takes focus and is read aloud, but has no box that
 * could drift from the drawing. Its key events bubble to the canvas.
 */
export class HandleButtons {
  readonly #core: Core;
  readonly #canvas: HTMLCanvasElement;
  readonly #onFocus: (grip: mw_grip) => void;
  #buttons = new Map<string, HTMLButtonElement>();

  constructor(core: Core, canvas: HTMLCanvasElement, onFocus: (grip: mw_grip) => void) {
    this.#core = core;
    this.#canvas = canvas;
    this.#onFocus = onFocus;
  }

  /** `names` are by a grip's `layer`. */
  update(getGrips: PointerCall, names: Map<number, string>): void {
    const core = this.#core;
    const { data, count } = core.result(mw_grips, getGrips);
    const buttons = new Map<string, HTMLButtonElement>();
    for (let i = 0; i < count; i++) {
      const grip = core.read(mw_grip, data + i * mw_grip.size);
      const key = [grip.layer, grip.part, grip.index].join();
      const button = this.#buttons.get(key) ?? this.#create(grip);
      const part =
        NAMES[grip.part]?.[grip.index] ?? `${grip.part.replace('Point', ' point')} ${String(grip.index + 1)}`;
      const label = `${names.get(grip.layer) ?? ''}: ${part}, at ${grip.point.map((value) => Number(value.toPrecision(5))).join(', ')}`;
      if (button.ariaLabel !== label) button.ariaLabel = label;
      buttons.set(key, button);
    }
    this.#keepOnly(buttons);
  }

  clear(): void {
    this.#keepOnly(new Map());
  }

  #create(grip: mw_grip): HTMLButtonElement {
    const button = Object.assign(this.#canvas.ownerDocument.createElement('button'), {
      type: 'button',
      ariaRoleDescription: 'handle',
    });
    button.addEventListener('focus', () => {
      this.#onFocus(grip);
    });
    return button;
  }

  /** Buttons that stay are not moved, which would cost them the focus. */
  #keepOnly(buttons: Map<string, HTMLButtonElement>): void {
    for (const [key, button] of this.#buttons) {
      if (buttons.has(key)) continue;
      if (button.matches(':focus')) this.#canvas.focus({ preventScroll: true });
      button.remove();
    }
    let next: HTMLButtonElement | null = null;
    for (const button of [...buttons.values()].reverse()) {
      next = button.parentNode ? button : this.#canvas.insertBefore(button, next);
    }
    this.#buttons = buttons;
  }
}
