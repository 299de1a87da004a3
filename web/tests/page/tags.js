import '../../../dist/elements.js';
import { frames } from './checks.js';

/** Every `load` and `error` so far, as "load" or the error's message. */
export const events = [];
for (const type of ['load', 'error']) {
  document.addEventListener(
    type,
    ({ target, message }) => target.localName?.includes('-') && events.push(message ?? type),
    true,
  );
}

export const next = (element, type) =>
  new Promise((resolve) => element.addEventListener(type, resolve, { once: true }));
export const settled = (element) => Promise.race([next(element, 'load'), next(element, 'error')]);

export function insert(html) {
  const before = document.body.children.length;
  document.body.insertAdjacentHTML('beforeend', html);
  return [...document.body.children].slice(before).filter((element) => element.localName.includes('-'));
}

/** Adds elements to the page, and waits until they have loaded or failed. The first is also `globalThis.tag`. */
export async function mount(html) {
  const elements = insert(html);
  globalThis.tag = elements[0];
  await Promise.all(elements.map(settled));
  await frames(3);
  return elements;
}

/** The names of the files that the page has fetched, apart from code. */
export const fetched = () =>
  performance
    .getEntriesByType('resource')
    .map(({ name }) => name.split('/').pop())
    .filter((name) => /\.(png|jpg|glb|hdr)$/.test(name));

export const canvasesOf = (element) => [...element.shadowRoot.querySelectorAll('canvas')];
export const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];
