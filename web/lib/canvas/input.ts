// Forwards a canvas's pointer, wheel and key events to C. What they mean is decided there.
import { mustBe } from '../error.js';
import {
  mw_input_outcome,
  mw_key_event,
  mw_pointer_event,
  type mw_key,
  type mw_pointer_phase,
} from '../generated/bindings.js';
import type { Canvas } from '../types.js';
import type { Core } from '../wasm/runtime.js';

/** Each of the first three calls a C function, with a pointer to the event and one for the outcome. */
export interface InputReceiver {
  pointer(event: number, outcome: number): number;
  key(event: number, outcome: number): number;
  wheel(event: number, delta: number, outcome: number): number;
  wantsWheel?(event: WheelEvent): boolean;
  respond(outcome: mw_input_outcome): void;
}

const KEYS: Partial<Record<string, mw_key>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  '+': 'plus',
  '=': 'plus',
  '-': 'minus',
  _: 'minus',
  0: 'zero',
  Escape: 'escape',
  Delete: 'delete',
  Backspace: 'delete',
};
const PHASES = [
  ['pointerdown', 'down'],
  ['pointermove', 'move'],
  ['pointerup', 'up'],
  ['pointercancel', 'cancel'],
] as const;
/** For each `deltaMode`: pixels, lines and pages. */
const WHEEL_PIXELS = [1, 32, 600];

export function interactiveCanvas(canvas: Canvas, option: string): HTMLCanvasElement {
  if (!('style' in canvas)) throw mustBe(option, 'off for an OffscreenCanvas, which gets no events');
  return canvas;
}

/** Before CSS transforms, like an event's `offsetX`. */
export function contentBox(canvas: HTMLCanvasElement): { left: number; top: number; width: number; height: number } {
  const style = getComputedStyle(canvas);
  const length = (name: string): number => parseFloat(style.getPropertyValue(name)) || 0;
  const frame = (side: string): number =>
    style.boxSizing === 'border-box' ? length(`padding-${side}`) + length(`border-${side}-width`) : 0;
  return {
    left: length('padding-left'),
    top: length('padding-top'),
    width: length('width') - frame('left') - frame('right') || canvas.width,
    height: length('height') - frame('top') - frame('bottom') || canvas.height,
  };
}

function describePointer(
  canvas: HTMLCanvasElement,
  event: MouseEvent & Partial<Pick<PointerEvent, 'pointerType' | 'pointerId'>>,
  phase: mw_pointer_phase,
): mw_pointer_event {
  const { left, top, width, height } = contentBox(canvas);
  return {
    phase,
    kind: event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse',
    id: event.pointerId ?? 0,
    button: event.button,
    shift: event.shiftKey,
    position: [event.offsetX - left, event.offsetY - top],
    viewSize: [width, height],
  };
}

function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): mw_key | undefined {
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return KEYS[key];
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

/** Returns a function that stops it, and leaves the canvas as it was. */
export function forwardInput(core: Core, canvas: HTMLCanvasElement, receiver: InputReceiver): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const send = (event: Event, call: (outcome: number) => number): mw_input_outcome => {
    const outcome = core.result(mw_input_outcome, call);
    if (outcome.handled) event.preventDefault();
    receiver.respond(outcome);
    return outcome;
  };

  let holding = false;
  for (const [type, phase] of PHASES) {
    canvas.addEventListener(
      type,
      (event) => {
        const { handled, cursor } = send(event, (outcome) =>
          receiver.pointer(core.struct(mw_pointer_event, describePointer(canvas, event, phase)), outcome),
        );
        canvas.style.cursor = cursor === 'default' ? '' : cursor;
        holding = handled;
        if (phase !== 'down' || !handled) return;
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
        canvas.focus({ preventScroll: true, focusVisible: false });
      },
      options,
    );
  }
  canvas.addEventListener(
    'contextmenu',
    (event) => {
      if (holding) event.preventDefault();
    },
    options,
  );
  canvas.addEventListener(
    'keydown',
    (event) => {
      const key = keyOf(event);
      if (!key) return;
      send(event, (outcome) => receiver.key(core.struct(mw_key_event, { key, shift: event.shiftKey }), outcome));
    },
    options,
  );
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (receiver.wantsWheel?.(event) === false) return;
      // A pinch on a trackpad comes as a wheel with the control key and small deltas.
      const delta =
        event.deltaY * (WHEEL_PIXELS[event.deltaMode] ?? 1) * (event.ctrlKey && Math.abs(event.deltaY) < 50 ? 5 : 1);
      send(event, (outcome) =>
        receiver.wheel(core.struct(mw_pointer_event, describePointer(canvas, event, 'move')), delta, outcome),
      );
    },
    options,
  );

  const { touchAction, cursor } = canvas.style;
  const wasFocusable = canvas.hasAttribute('tabindex');
  canvas.style.touchAction = 'none';
  if (!wasFocusable) canvas.tabIndex = 0;
  return () => {
    listening.abort();
    Object.assign(canvas.style, { touchAction, cursor });
    if (!wasFocusable) canvas.removeAttribute('tabindex');
  };
}
