// Properties that mirror attributes, as those of built-in elements do.
import { readNumber } from './values.js';

/** For each attribute, what its property gives while it is absent. That also tells the property's type. */
export type Defaults = Record<string, string | number | boolean>;

export function propertyOf(attribute: string): string {
  if (attribute === 'crossorigin') return 'crossOrigin';
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function reflect(prototype: HTMLElement, defaults: Defaults): void {
  for (const [attribute, absent] of Object.entries(defaults)) {
    Object.defineProperty(prototype, propertyOf(attribute), {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement) {
        const text = this.getAttribute(attribute);
        if (typeof absent === 'boolean') return text !== null;
        try {
          return text !== null && typeof absent === 'number' ? readNumber(text) : (text ?? absent);
        } catch {
          return absent; // The element's `error` event tells of it.
        }
      },
      set(this: HTMLElement, value: string | number | boolean | URL | null | undefined) {
        // Frameworks hand a bare attribute over as an empty string.
        if (typeof absent === 'boolean') this.toggleAttribute(attribute, value === '' || Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, String(value));
      },
    });
  }
}

/** A property that was set before the tag was registered hides the class's own, and so is set again. */
export function adoptEarlyProperties(element: HTMLElement, attributes: readonly string[]): void {
  for (const property of attributes.map(propertyOf)) {
    if (!Object.hasOwn(element, property)) continue;
    const value: unknown = Reflect.get(element, property);
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
