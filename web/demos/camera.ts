import { createScene, loadCameraMath } from 'mirrorwarp';
import { STEPS } from './camera/journey.js';
import { OutsideView } from './camera/outside-view.js';
import { cameraOptionsOf, defaultSettings, settingsPanel } from './camera/settings.js';
import { addMesh, meshOf, subject } from './camera/subject.js';
import { meshSnippetPanel } from './shared/mesh-snippet.js';
import { attempt, byId, element, followSize } from './shared/page.js';
import { cameraLine } from './shared/snippet.js';

const GLIDE_STEPS_PER_SECOND = 1.1;

function matrixTable(title: string, matrix: number[]): HTMLElement {
  const cell = (value = 0): HTMLElement =>
    Math.abs(value) < 0.005
      ? element('td', { className: 'zero' }, '0')
      : element('td', {}, value.toFixed(2).replace('-', '−'));
  const rows = [0, 1, 2, 3].map((row) =>
    element('tr', {}, ...[0, 4, 8, 12].map((column) => cell(matrix[column + row]))),
  );
  return element('table', {}, element('caption', {}, title), element('tbody', {}, ...rows));
}

attempt(async () => {
  const [insideCanvas, outsideCanvas] = [byId('inside', HTMLCanvasElement), byId('outside', HTMLCanvasElement)];
  const [math, inside, outside] = await Promise.all([
    loadCameraMath(),
    createScene(insideCanvas, { background: '#252a35' }),
    createScene(outsideCanvas, { controls: { minDistance: 3, maxDistance: 40 } }),
  ]);
  const meshes = subject(math).map(({ color, triangles }) => meshOf(triangles, color));
  for (const mesh of meshes) addMesh(inside, mesh);
  const outsideView = new OutsideView(outside, math);
  const settings = defaultSettings();
  const progress = byId('progress', HTMLInputElement);

  const showJourney = (): void => {
    const applied = outsideView.show(inside.camera, progress.valueAsNumber);
    const { view, projection } = inside.camera.matrices();
    byId('matrices', HTMLElement).replaceChildren(
      matrixTable('View', view),
      matrixTable('Projection', projection),
      matrixTable('Applied so far', applied),
    );
    const step = Math.ceil(progress.valueAsNumber);
    byId('explanation', HTMLElement).textContent = STEPS[step]?.[1] ?? '';
    buttons.forEach((button, i) => (button.ariaCurrent = String(i === step)));
  };
  // A camera that cannot exist is refused with a message, and the last good one stays.
  const applySettings = (): void => {
    attempt(() => {
      inside.camera.set(cameraOptionsOf(math, settings));
      insideCanvas.style.setProperty('--aspect', String(settings.aspect));
      showJourney();
    });
  };

  let frame = 0;
  const glide = (from: number, to: number, start = performance.now()): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const instant = matchMedia('(prefers-reduced-motion: reduce)').matches;
      const gone = instant ? Infinity : (GLIDE_STEPS_PER_SECOND * (performance.now() - start)) / 1000;
      progress.valueAsNumber = from + Math.sign(to - from) * Math.min(gone, Math.abs(to - from));
      showJourney();
      if (gone < Math.abs(to - from)) glide(from, to, start);
    });
  };
  const buttons = STEPS.map(([name], step) =>
    element(
      'button',
      {
        onclick: () => {
          glide(progress.valueAsNumber, step);
        },
      },
      name,
    ),
  );
  progress.addEventListener('input', () => {
    cancelAnimationFrame(frame);
    showJourney();
  });

  byId('steps', HTMLElement).append(...buttons);
  byId('controls', HTMLElement).append(
    ...settingsPanel(settings, applySettings),
    meshSnippetPanel(
      () => ["const scene = await createScene(canvas, { background: '#252a35' });", cameraLine(inside.camera.get())],
      meshes,
    ),
  );
  followSize(insideCanvas, () => {
    inside.render();
  });
  followSize(outsideCanvas, () => {
    outside.camera.set({ fovAxis: outsideCanvas.width < outsideCanvas.height ? 'horizontal' : 'vertical' });
    outside.render();
  });
  applySettings();
});
