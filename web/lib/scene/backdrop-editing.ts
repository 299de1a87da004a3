// Joins a canvas's events and handle buttons to the editor of its backdrop.
import { contentBox, forwardInput, interactiveCanvas } from '../canvas/input.js';
import { mw_grip, type mw_input_outcome } from '../generated/bindings.js';
import { HandleButtons } from '../warp/handle-buttons.js';
import type { Stage } from './stage.js';

export interface BackdropEditing {
  /** Call it after each change. */
  update(): void;
  stop(): void;
}

/** By a grip's `layer`. */
const NAMES = new Map([
  [1, 'Rectangle'],
  [2, 'Model'],
]);

export function editBackdrop(
  { core, surface }: Stage,
  respond: (outcome: mw_input_outcome) => void,
  setViewWidth: (width: number) => void,
): BackdropEditing {
  const { handle } = surface;
  const canvas = interactiveCanvas(surface.canvas, 'editable');
  const buttons = new HandleButtons(core, canvas, (grip) => {
    surface.change(() => core.mw_backdrop_select(handle, core.struct(mw_grip, grip)));
  });
  const stopInput = forwardInput(core, canvas, {
    pointer: (event, out) => core.mw_backdrop_pointer(handle, event, out),
    key: (event, out) => core.mw_backdrop_key(handle, event, out),
    wheel: (event, delta, out) => core.mw_backdrop_wheel(handle, event, delta, out),
    wantsWheel: (event) => event.ctrlKey || canvas.matches(':focus-within'),
    respond,
  });
  const measure = (): void => {
    setViewWidth(contentBox(canvas).width || 1);
  };
  const sizes = new ResizeObserver(measure);
  sizes.observe(canvas);
  measure();
  return {
    update() {
      buttons.update((out) => core.mw_backdrop_get_grips(handle, out), NAMES);
    },
    stop() {
      sizes.disconnect();
      stopInput();
      buttons.clear();
    },
  };
}
