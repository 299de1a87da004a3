// What leaves the studio as a file, and what comes back as one.
import { MirrorwarpError, type BlobOptions, type Warp } from 'mirrorwarp';
import { section } from '../shared/controls.js';
import { download } from '../shared/files.js';
import { element } from '../shared/page.js';
import { scriptSnippet, snippetPanel } from '../shared/snippet.js';
import { group, row } from './form.js';
import { fileButton } from './lists.js';
import type { Workbench } from './workbench.js';

export type ImageType = NonNullable<BlobOptions['type']>;

export const IMAGE_TYPES: Record<ImageType, string> = {
  'image/png': 'PNG',
  'image/jpeg': 'JPEG',
  'image/webp': 'WebP',
};

export function downloadImage(image: Blob, name: string): void {
  download(image, `${name}.${image.type.replace('image/', '').replace('jpeg', 'jpg')}`);
}

const fullWidthOf = (warp: Warp): number => Math.round((warp.backdrop?.size ?? warp.get().stage)[0]);

/** The options, and the button with its progress. */
export function exportControls({ warp, form }: Workbench, name: string): { options: HTMLElement; action: HTMLElement } {
  let width: number | undefined;
  let type: ImageType = 'image/png';
  let quality = 0.92;
  let running: AbortController | undefined;
  const progress = element('progress', { ariaLabel: 'Export' });

  const start = async (): Promise<void> => {
    running = new AbortController();
    progress.value = 0;
    form.update();
    const onProgress = (done: number): void => {
      // The encoder, which comes after the last tile, does not tell how far it is.
      if (done < 1) progress.value = done;
      else progress.removeAttribute('value');
    };
    try {
      downloadImage(await warp.exportBlob({ width, type, quality, onProgress, signal: running.signal }), name);
    } catch (error) {
      if (!(error instanceof MirrorwarpError && error.code === 'aborted')) throw error;
    } finally {
      running = undefined;
    }
  };
  const describe = (): string => {
    const [across, down] = warp.get().stage;
    const columns = width ?? fullWidthOf(warp);
    return `Export ${String(columns)} × ${String(Math.round((columns * down) / across))}`;
  };
  const button = Object.assign(form.button('', start), { className: 'primary' });
  form.follow(() => (button.textContent = describe()));
  const cancel = form.button('Cancel', () => running?.abort());
  const options = section(
    'Export size and type',
    false,
    form.input(
      'Width',
      { type: 'number', min: '1', placeholder: 'Full size' },
      { get: () => String(width ?? ''), set: (text) => (width = text ? Math.round(Number(text)) : undefined) },
    ),
    form.select('Type', IMAGE_TYPES, { get: () => type, set: (chosen) => (type = chosen) }),
    form.shownIf(
      () => type !== 'image/png',
      form.slider('Quality', [0.1, 1, 0.01], { get: () => quality, set: (chosen) => (quality = chosen) }),
    ),
  );
  const action = group(
    form.shownIf(() => !running, row(button)),
    form.shownIf(() => Boolean(running), row(progress, cancel)),
  );
  return { options, action };
}

export function layoutPanel(
  { warp, project, form }: Workbench,
  name: string,
  sample: () => Promise<void>,
): HTMLElement {
  const save = async (): Promise<void> => {
    download(new Blob([JSON.stringify(await warp.saveLayout())], { type: 'application/json' }), `${name}.json`);
  };
  return section(
    'Layout file',
    false,
    form.note(() => 'This browser keeps your work by itself. A layout file takes it elsewhere, with its pictures.'),
    row(
      form.button('Save layout', save),
      fileButton(form, 'Open layout…', '.json', (file) => project.open(file)),
      form.button('Start over', () => project.replaceAll(sample)),
    ),
    snippetPanel(() =>
      scriptSnippet(
        'createWarp',
        'const warp = await createWarp(canvas);',
        `await warp.loadLayout(await (await fetch('${name}.json')).blob()); // From "Save layout".`,
      ),
    ),
  );
}
