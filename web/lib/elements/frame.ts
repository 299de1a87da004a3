// The shadow tree of an element: its natural size, its canvas, and what stands in for that until it is drawn.
import type { Vec2 } from '../types.js';

// A strict policy refuses a <style> element, but not a constructed sheet.
const RULES = `
:host{display:inline-block;position:relative;max-width:100%;min-width:0;min-height:0;contain:size;overflow:hidden}
:host([hidden]),[hidden]{display:none}
div{position:relative;width:100%;height:100%}
div>*{position:absolute;inset:0;width:100%;height:100%;object-fit:fill}
img{object-fit:contain}
canvas{outline-offset:-2px}
.waiting canvas{opacity:0;pointer-events:none}`;

export interface FrameLook {
  naturalSize: Vec2;
  /** From the attributes of these names. */
  width?: number;
  height?: number;
  touchAction: string;
}

export class Frame {
  readonly box = document.createElement('div');
  readonly image = Object.assign(document.createElement('img'), { hidden: true, alt: '' });
  readonly #text = Object.assign(document.createElement('span'), { hidden: true, ariaHidden: 'true' });
  readonly #sheet = new CSSStyleSheet();

  constructor(host: HTMLElement, canvas: HTMLCanvasElement) {
    const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
    root.adoptedStyleSheets = [this.#sheet];
    this.image.part.add('poster');
    this.box.append(canvas, this.image, this.#text);
    root.append(this.box);
  }

  setLook({ naturalSize, width, height, touchAction }: FrameLook): void {
    const [x, y] = width && height ? [width, height] : naturalSize;
    const scale = width ? width / x : height ? height / y : 1;
    this.#sheet.replaceSync(`${RULES}
:host{aspect-ratio:${String(x)}/${String(y)};contain-intrinsic-size:${String(scale * x)}px ${String(scale * y)}px}
canvas{touch-action:${touchAction}!important}`);
  }

  showCanvas(): void {
    this.showStandIn('', '');
    this.box.className = '';
  }

  /** An image, or else text. */
  showStandIn(url: string, text: string): void {
    this.box.className = 'waiting';
    this.image.hidden = !url;
    if (!url) this.image.removeAttribute('src');
    else if (this.image.getAttribute('src') !== url) this.image.src = url;
    this.#text.hidden = Boolean(url) || !text;
    this.#text.textContent = text;
  }
}
