import type { PageOptions, Quad, Vec2, Warp } from 'mirrorwarp';
import { element, showProblem } from '../shared/page.js';
import { literal, scriptSnippet, snippetPanel } from '../shared/snippet.js';
import { paint } from '../warp/pictures.js';
import { rectangle } from './crop.js';
import { downloadImage, IMAGE_TYPES, type ImageType } from './file-panels.js';
import { footer, row, type Binding } from './form.js';
import type { Job } from './job.js';
import { binList, fileButton } from './lists.js';
import { PagePreview } from './page-preview.js';
import { DESK, PAGE_ON_DESK, pageOnDesk } from './samples.js';
import { fileOf, startWith } from './starter.js';
import { openWorkbench, panelOf, WHOLE_VIEW } from './workbench.js';

const PAPERS = {
  '': 'From the photo',
  a3: 'A3',
  a4: 'A4',
  a5: 'A5',
  letter: 'US Letter',
  legal: 'US Legal',
  idCard: 'ID card',
};
const RESOLUTIONS = { '': "The photo's detail", 150: '150 dpi', 300: '300 dpi', 600: '600 dpi' };
const ESTIMATE =
  'The proportions are only an estimate: these corners do not tell the lens, and nor does the file. Choose a paper to be sure.';

/** The photo is the backdrop, a stage unit is one of its pixels, and a faint layer marks the page. */
async function layOut(warp: Warp, photo: Blob, stage: Vec2, corners: Quad): Promise<void> {
  const wash = paint([1, 1], (pen) => {
    pen.fillStyle = '#6cb2ff22';
    pen.fillRect(0, 0, 1, 1);
  });
  await startWith(warp, { stage, backdrop: photo, layer: { source: await fileOf(wash), name: 'Page', corners } });
}

async function usePhoto(warp: Warp, photo: Blob): Promise<void> {
  await warp.setBackdrop(photo);
  const [width, height] = warp.backdrop?.size ?? DESK;
  warp.set({ stage: [width, height], ...WHOLE_VIEW });
  const corners = rectangle(0.2 * width, 0.2 * height, 0.8 * width, 0.8 * height);
  // A layer of its own, so that undo cannot bring the last photo's corners onto this one.
  for (const layer of warp.layers) {
    await warp.addLayer({ source: layer.source, name: 'Page', corners });
    layer.remove();
  }
}

export async function openStraighten(): Promise<Job> {
  const bench = await openWorkbench('straighten');
  const { warp, project, form, panes, stage } = bench;
  const canvas = element('canvas', { role: 'img', ariaLabel: 'The straightened page' });
  panes.append(element('div', { className: 'pane' }, canvas));
  const preview = await PagePreview.open(canvas);

  const pageOptions = (): PageOptions => {
    const { paper, dpi } = project.notes;
    return paper ? ({ paper, dpi: Number(dpi) || undefined } as PageOptions) : {};
  };
  const writeSnippet = (): string =>
    scriptSnippet(
      'decodeImage, rectify',
      "const photo = await decodeImage(new Uint8Array(await (await fetch('photo.jpg')).arrayBuffer()));",
      `const { data, width, height } = await rectify(photo, ${literal(warp.selected?.corners ?? [])}, ${literal(pageOptions())});`,
      "Object.assign(canvas, { width, height }).getContext('2d').putImageData(new ImageData(data, width), 0, 0);",
    );

  let [photo, ready]: [unknown, boolean] = [undefined, false];
  form.follow(() => {
    const source = warp.backdrop?.source;
    if (source instanceof Blob && source !== photo) {
      [photo, ready] = [source, false];
      preview.setPhoto(source).then(() => {
        ready = source === photo;
        form.update();
      }, showProblem);
    }
    preview.show(ready && warp.selected?.shape === 'convex' ? warp.selected.corners : undefined, pageOptions());
  });
  warp.addEventListener('input', form.update);

  const noted = <Value extends string>(name: string, unset: Value): Binding<Value> => ({
    get: () => (project.notes[name] ?? unset) as Value,
    set(value) {
      project.notes[name] = value;
      project.changed();
    },
  });
  const turn = (label: string, quarters: number): HTMLElement =>
    form.button(label, () => {
      project.edit(() => warp.selected?.turn(quarters));
    });
  const warning = (): string => {
    if (ready && !preview.page) return 'The corners must go round the page without a dent or a crossing.';
    return preview.page?.estimated ? ESTIMATE : '';
  };
  const size = (): string =>
    preview.page ? `${String(preview.page.width)} × ${String(preview.page.height)} pixels` : '';
  const type = noted<ImageType>('type', 'image/png');
  let saving = false;
  const save = async (): Promise<void> => {
    saving = true;
    form.update();
    downloadImage(await preview.toFile(type.get()).finally(() => (saving = false)), 'page');
  };
  const saveButton = form.button('Save the page', save, () => !saving && Boolean(preview.page));
  const takeFile = (file: Blob): Promise<void> => project.replaceAll(() => usePhoto(warp, file));

  const panel = panelOf(
    row(Object.assign(fileButton(form, 'Choose your photo…', 'image/*', takeFile), { className: 'primary' })),
    form.note(() => 'Drag the handles onto the corners of the page. Leave the photo uncropped for true proportions.'),
    // Corners that turn one way turn the result the other.
    row(turn('Turn ↺', 1), turn('Turn ↻', -1)),
    form.select('Paper', PAPERS, noted<keyof typeof PAPERS>('paper', '')),
    form.shownIf(() => Boolean(project.notes.paper), form.select<string>('Resolution', RESOLUTIONS, noted('dpi', ''))),
    form.select('Type', IMAGE_TYPES, type),
    form.note(size),
    form.note(warning, 'warning'),
    snippetPanel(writeSnippet),
    binList(bench),
    footer(row(Object.assign(saveButton, { className: 'primary' }))),
  );
  await project.resume(async () => layOut(warp, await fileOf(await pageOnDesk()), DESK, PAGE_ON_DESK));
  return { stage, panel, takeFile };
}
