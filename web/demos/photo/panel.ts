// The photo page's controls, and its readout.
import type { Backdrop, BackdropOptions } from 'mirrorwarp';
import { slider, switchOf } from '../shared/controls.js';
import { attempt, element } from '../shared/page.js';
import type { Composite } from './composite.js';

/** Lenses are known by their focal length on 35 mm film. */
const pixelsPerMillimetre = ({ size }: Backdrop): number => Math.hypot(...size) / Math.hypot(36, 24);

/** An empty field gives null. */
function field(
  label: string,
  value: number | null,
  empty: string,
  change: (value: number | null) => void,
): HTMLElement {
  const shown = value === null ? '' : String(Number(value.toPrecision(3)));
  const input = element('input', { type: 'number', min: '0', step: 'any', value: shown, placeholder: empty });
  input.addEventListener('change', () => {
    attempt(() => {
      change(input.value === '' ? null : input.valueAsNumber);
    });
  });
  return element('label', {}, label, input);
}

export function controlsOf(composite: Composite): HTMLElement[] {
  const { plane, width, height, focalLength, scale } = composite.backdrop.get();
  const perMillimetre = pixelsPerMillimetre(composite.backdrop);
  // Some corners need two of these at once, so one that was refused alone is offered again with the next.
  const typed: BackdropOptions = {};
  const know = (changes: BackdropOptions): void => {
    composite.set(Object.assign(typed, changes));
  };
  const row = (...fields: HTMLElement[]): HTMLElement => element('div', { className: 'fields' }, ...fields);
  const floorSlider = (label: string, option: 'reflectivity' | 'shadow'): HTMLElement =>
    slider(label, [0, 1, 0.01], composite.floor[option], (value) => {
      composite.setFloor({ [option]: value });
    });
  return [
    switchOf('The rectangle is on the', { floor: 'Floor', wall: 'Wall' }, plane, (chosen) => {
      attempt(() => {
        composite.setPlane(chosen);
        document.querySelector<HTMLElement>('.switch :checked')?.focus();
      });
    }),
    row(
      field('Its top edge, m', width, 'unknown', (value) => {
        know({ width: value });
      }),
      field('Its side, m', height, 'unknown', (value) => {
        know({ height: value });
      }),
    ),
    row(
      field('Lens, mm', focalLength && focalLength / perMillimetre, 'find it', (value) => {
        know({ focalLength: value && value * perMillimetre });
      }),
      field('Model’s height, m', scale * composite.height, 'as made', (value) => {
        composite.set({ scale: value === null ? 1 : value / composite.height });
      }),
    ),
    element(
      'div',
      {},
      floorSlider('Reflection', 'reflectivity'),
      floorSlider('Shadow', 'shadow'),
      slider('Exposure', [0.1, 3, 0.05], composite.exposure, (exposure) => {
        composite.exposure = exposure;
        composite.scene.set({ exposure });
      }),
    ),
  ];
}

export function summaryOf(backdrop: Backdrop): string {
  const { found } = backdrop;
  if (!found) return 'No camera yet';
  const lens = (found.focalLength / pixelsPerMillimetre(backdrop)).toFixed(0);
  const metres = (length: number): string => length.toFixed(2);
  return `${lens} mm lens · ${found.size.map(metres).join(' × ')} m, from ${metres(Math.hypot(...found.camera.position))} m`;
}
