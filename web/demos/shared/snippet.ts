// Shows the code that embeds what is on screen.
import type { CameraOptions } from 'mirrorwarp';
import { section } from './controls.js';
import { attempt, element } from './page.js';

const REFRESH_MILLISECONDS = 200;

/** A value as JavaScript that is safe inside a script element, with short numbers. */
export function literal(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? Number(each.toPrecision(5)) : each))
    .replace(/"(\w+)":|"(?:\\.|[^"\\])*"|,/g, (all, key?: string) => (key ? `${key}: ` : all === ',' ? ', ' : all))
    .replaceAll('<', '\\u003c');
}

/** The browser does the escaping. An element of an inert document loads nothing. */
export function tagSnippet(name: string, attributes: Record<string, string | undefined>): string {
  const tag = document.implementation.createHTMLDocument().createElement(name);
  for (const [attribute, value] of Object.entries(attributes))
    if (value !== undefined) tag.setAttribute(attribute, value);
  return `<script type="module" src="mirrorwarp/elements.js"></script>\n${tag.outerHTML.replaceAll('=""', '')}`;
}

export function scriptSnippet(imported: string, ...lines: string[]): string {
  const code = [
    `import { ${imported} } from './mirrorwarp/mirrorwarp.js';`,
    `const canvas = document.querySelector('canvas');`,
    ...lines,
  ];
  return [
    '<canvas width="960" height="640"></canvas>',
    '<script type="module">',
    ...code.map((line) => `  ${line}`),
    '</script>',
  ].join('\n');
}

/** JSON has no infinity. */
export const cameraLine = (camera: Partial<CameraOptions>): string =>
  `scene.camera.set(${literal(camera).replace('far: null', 'far: Infinity')});`;

/** While it is open, it keeps up with `write`. */
export function snippetPanel(write: () => string): HTMLElement {
  const code = element('pre', { tabIndex: 0 });
  const onclick = (): void => {
    attempt(() => navigator.clipboard.writeText(code.textContent));
  };
  const note = element(
    'p',
    { className: 'muted' },
    'Put your files beside the page, and the package’s dist/ as mirrorwarp/.',
  );
  const panel = section('Embed this', false, code, note, element('button', { onclick }, 'Copy'));
  panel.className = 'snippet';
  const refresh = (): void => {
    const text = write();
    // Writing the same text again would drop the user's selection.
    if (code.textContent !== text) code.textContent = text;
  };
  let timer: number | undefined;
  panel.addEventListener('toggle', () => {
    clearInterval(timer);
    if (!panel.hasAttribute('open')) return;
    refresh();
    timer = setInterval(refresh, REFRESH_MILLISECONDS);
  });
  return panel;
}
