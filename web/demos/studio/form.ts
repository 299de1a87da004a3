import { checkbox, slider, switchOf, type SliderRange } from '../shared/controls.js';
import { attempt, element } from '../shared/page.js';

/** `gesture` stays the same while the user keeps hold of the control. */
export interface Binding<Value> {
  get(): Value;
  set(value: Value, gesture: unknown): unknown;
}

export const row = (...children: HTMLElement[]): HTMLElement => element('div', { className: 'row' }, ...children);
export const group = (...children: HTMLElement[]): HTMLElement => element('div', { className: 'group' }, ...children);
export const footer = (child: HTMLElement): HTMLElement => element('div', { className: 'footer' }, child);

/** Makes controls that follow the state which they change. They are never rebuilt, so they keep the focus. */
export class Form {
  readonly #updates: (() => void)[] = [];

  readonly update = (): void => {
    for (const update of this.#updates) update();
  };

  follow(update: () => void): void {
    this.#updates.push(update);
  }

  shownIf(condition: () => boolean, control: HTMLElement): HTMLElement {
    this.follow(() => (control.hidden = !condition()));
    return control;
  }

  /** It is hidden while there is nothing to say. */
  note(text: () => string, className = 'muted'): HTMLElement {
    const note = element('p', { className });
    this.follow(() => Object.assign(note, { textContent: text(), hidden: !text() }));
    return note;
  }

  button(label: string, action: () => unknown, enabled = () => true): HTMLButtonElement {
    const button = element('button', { type: 'button' }, label);
    button.addEventListener('click', () => {
      this.#run(action);
    });
    this.follow(() => (button.disabled = !enabled()));
    return button;
  }

  slider(label: string, range: SliderRange, binding: Binding<number>): HTMLElement {
    let gesture = {};
    const control = slider(label, range, range[0], (value) => {
      this.#run(() => binding.set(value, gesture));
    });
    control.addEventListener('change', () => (gesture = {}));
    this.follow(() => {
      const value = String(Number(binding.get().toFixed(2)));
      for (const part of control.querySelectorAll<HTMLInputElement>('input, output')) part.value = value;
    });
    return control;
  }

  switch<Value extends string>(label: string, choices: Record<Value, string>, binding: Binding<Value>): HTMLElement {
    const control = switchOf(label, choices, '' as Value, (value) => {
      this.#run(() => binding.set(value, {}));
    });
    this.follow(() => {
      for (const input of control.querySelectorAll('input')) input.checked = input.value === binding.get();
    });
    return control;
  }

  checkbox(label: string, binding: Binding<boolean>): HTMLElement {
    const control = checkbox(label, false, (checked) => {
      this.#run(() => binding.set(checked, {}));
    });
    this.follow(() => {
      for (const input of control.querySelectorAll('input')) input.checked = binding.get();
    });
    return control;
  }

  select<Value extends string>(label: string, choices: Record<Value, string>, binding: Binding<Value>): HTMLElement {
    const options = Object.entries<string>(choices).map(([value, text]) => element('option', { value }, text));
    return this.#field(label, element('select', {}, ...options), 'change', binding);
  }

  /** A colour applies as it is picked; what is typed, once it is complete. */
  input(label: string, properties: Partial<HTMLInputElement>, binding: Binding<string>): HTMLElement {
    return this.#field(label, element('input', properties), properties.type === 'color' ? 'input' : 'change', binding);
  }

  #field(
    label: string,
    input: HTMLInputElement | HTMLSelectElement,
    event: string,
    binding: Binding<string>,
  ): HTMLElement {
    let gesture = {};
    let shown: string | undefined;
    input.ariaLabel = label;
    input.addEventListener(event, () => {
      shown = undefined;
      this.#run(() => binding.set(input.value, gesture));
    });
    input.addEventListener('change', () => (gesture = {}));
    // Only on a change, which leaves alone what is still being typed.
    this.follow(() => {
      if (shown !== binding.get()) input.value = shown = binding.get();
    });
    return element('label', { className: 'field' }, element('span', {}, label), input);
  }

  #run(action: () => unknown): void {
    attempt(async () => {
      try {
        await action();
      } finally {
        this.update();
      }
    });
  }
}
