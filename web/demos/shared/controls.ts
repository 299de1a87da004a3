// Labelled form controls that report each change.
import { element } from './page.js';

export function switchOf<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  value: NoInfer<Value>,
  change: (value: Value) => void,
): HTMLElement {
  const options = (Object.keys(choices) as Value[]).map((choice) => {
    const input = element('input', { type: 'radio', name: label, value: choice, checked: choice === value });
    input.addEventListener('change', () => {
      change(choice);
    });
    return element('label', {}, input, choices[choice]);
  });
  return element('fieldset', { className: 'switch' }, element('legend', {}, label), element('div', {}, ...options));
}

export type SliderRange = readonly [min: number, max: number, step: number];

export function slider(
  label: string,
  [min, max, step]: SliderRange,
  value: number,
  change: (value: number) => void,
): HTMLElement {
  const input = element('input', {
    type: 'range',
    min: String(min),
    max: String(max),
    step: String(step),
    ariaLabel: label,
  });
  input.valueAsNumber = value;
  const shown = element('output', { value: input.value, ariaLive: 'off' });
  input.addEventListener('input', () => {
    shown.value = input.value;
    change(input.valueAsNumber);
  });
  return element('div', { className: 'slider' }, element('span', {}, label), input, shown);
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input = element('input', { type: 'checkbox', checked });
  input.addEventListener('change', () => {
    change(input.checked);
  });
  return element('label', { className: 'check' }, input, label);
}

export function section(title: string, open: boolean, ...controls: HTMLElement[]): HTMLElement {
  return element('details', { open }, element('summary', {}, title), ...controls);
}
