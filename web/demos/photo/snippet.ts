import { snippetPanel, tagSnippet } from '../shared/snippet.js';
import type { Composite } from './composite.js';

const short = (value: number): string => String(Number(value.toPrecision(5)));
const withUnit = (value: number | null, unit: string): string | undefined =>
  value === null ? undefined : short(value) + unit;

/** The <mirror-scene> tag for the photo page. */
export function photoSnippet(composite: Composite): HTMLElement {
  return snippetPanel(() => {
    const { corners, plane, width, height, focalLength, position, turn, scale } = composite.backdrop.get();
    return tagSnippet('mirror-scene', {
      src: encodeURIComponent(composite.modelName),
      backdrop: encodeURIComponent(composite.photoName),
      corners: corners?.map((corner) => corner.map(short).join()).join(' '),
      plane,
      'rectangle-width': withUnit(width, 'm'),
      'rectangle-height': withUnit(height, 'm'),
      'focal-length': withUnit(focalLength, 'px'),
      'model-position': position.map(short).join(' '),
      'model-turn': withUnit(turn, 'deg'),
      'model-scale': short(scale),
      exposure: short(composite.exposure),
      alt: 'Describe it',
    });
  });
}
