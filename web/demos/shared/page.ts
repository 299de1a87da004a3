// The little that every demo page needs from the DOM.

export function byId<Element extends HTMLElement>(id: string, type: new () => Element): Element {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows what went wrong, or with nothing clears it. */
export function showProblem(error?: unknown): void {
  const problem = byId('problem', HTMLElement);
  problem.hidden = error === undefined;
  problem.textContent = error instanceof Error ? error.message : '';
}

/** Runs a step of the page, and shows its failure on the page. */
export function attempt(step: () => unknown): void {
  showProblem();
  (async () => {
    await step();
  })().catch(showProblem);
}

/** Keeps a canvas as sharp as the screen. `draw` is called after each change of size, which clears it. */
export function followSize(canvas: HTMLCanvasElement, draw: () => void): void {
  new ResizeObserver(() => {
    const ratio = Math.min(devicePixelRatio, 2);
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * ratio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * ratio));
    draw();
  }).observe(canvas);
}
