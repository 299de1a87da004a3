import { createScene } from 'mirrorwarp';
import { sculpture } from './models/sculpture.js';
import { Composite } from './photo/composite.js';
import { controlsOf, summaryOf } from './photo/panel.js';
import { photographRoom } from './photo/room.js';
import { photoSnippet } from './photo/snippet.js';
import { acceptFileSets, chooseFile, chooseFiles, download } from './shared/files.js';
import { attempt, byId, followSize, showProblem } from './shared/page.js';

const SAMPLE_WIDTH = innerWidth * devicePixelRatio > 800 ? 1600 : 800;
const isModel = ({ name }: File): boolean => /\.gl(b|tf)$/i.test(name);

function onClick(id: string, step: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener('click', () => {
    attempt(step);
  });
}

attempt(async () => {
  const canvas = byId('view', HTMLCanvasElement);
  const handles = byId('handles', HTMLInputElement);
  const [scene, sample] = await Promise.all([createScene(canvas), photographRoom(SAMPLE_WIDTH)]);
  followSize(canvas, () => {
    scene.render();
  });

  const composite = await Composite.open(scene, sample, sculpture());
  const showState = (): void => {
    const { problem, canUndo, canRedo, size } = composite.backdrop;
    showProblem(problem ?? undefined);
    byId('status', HTMLOutputElement).value = summaryOf(composite.backdrop);
    byId('undo', HTMLButtonElement).disabled = !canUndo;
    byId('redo', HTMLButtonElement).disabled = !canRedo;
    byId('stage', HTMLElement).style.setProperty('--aspect', String(size[0] / size[1]));
    handles.checked = composite.backdrop.get().editable;
  };
  const showControls = (): void => {
    byId('controls', HTMLElement).replaceChildren(...controlsOf(composite));
    showState();
  };
  composite.addEventListener('edit', showState);
  composite.addEventListener('open', showControls);
  showControls();
  byId('exports', HTMLElement).after(photoSnippet(composite));

  const open = (files: File[]): void => {
    attempt(async () => {
      const model = files.find(isModel);
      if (model) await composite.openModel(files, model.name);
      else if (files[0]) await composite.openPhoto(files[0]);
    });
  };
  acceptFileSets(open);
  onClick('choose-model', () => {
    chooseFiles(open);
  });
  onClick('choose-photo', () => {
    chooseFile('image/*', (file) => {
      open([file]);
    });
  });
  handles.addEventListener('change', () => {
    composite.set({ editable: handles.checked });
  });
  onClick('undo', () => {
    composite.backdrop.undo();
  });
  onClick('redo', () => {
    composite.backdrop.redo();
  });
  onClick('save', async () => {
    download(await scene.exportBlob(), 'composite.png');
  });
  onClick('save-camera', () => {
    const { found, problem } = composite.backdrop;
    if (problem) throw problem;
    download(new Blob([JSON.stringify(found?.three, null, 2)], { type: 'application/json' }), 'camera.json');
  });
});
