// What all three jobs start from: an editable warp with its toolbar, its saved work, and a form that follows both.
import { createWarp, type Warp } from 'mirrorwarp';
import { element, followSize } from '../shared/page.js';
import { Form } from './form.js';
import { Project } from './project.js';

export interface Workbench {
  warp: Warp;
  project: Project;
  form: Form;
  /** Holds the canvas, and has room for another beside it. */
  panes: HTMLElement;
  stage: HTMLElement;
}

/** A margin keeps handles at the stage's corners whole. */
export const WHOLE_VIEW = { zoom: 0.92, center: [0.5, 0.5] } as const;

/** An outline of the stage, which is all that an export or an output shows. */
function frameOn(canvas: HTMLCanvasElement, warp: Warp, form: Form): HTMLElement {
  const frame = element('div', { className: 'frame' });
  form.follow(() => {
    const { stage, zoom, center } = warp.get();
    const scale = zoom * Math.min(canvas.clientWidth / stage[0], canvas.clientHeight / stage[1]);
    const length = (axis: 0 | 1): string => `${String(scale * stage[axis])}px`;
    const start = (axis: 0 | 1): string => `calc(50% - ${String(center[axis])} * ${length(axis)})`;
    Object.assign(frame.style, { left: start(0), top: start(1), width: length(0), height: length(1) });
  });
  return frame;
}

function toolbar(project: Project, form: Form): HTMLElement {
  const { warp } = project;
  const zoomButton = (label: string, ariaLabel: string, factor: number): HTMLElement => {
    const button = form.button(label, () => {
      const zoom = Math.min(Math.max(warp.get().zoom * factor, 0.25), 256);
      warp.set(zoom > 1 ? { zoom } : { ...WHOLE_VIEW, zoom });
    });
    return Object.assign(button, { ariaLabel });
  };
  const undo = form.button(
    'Undo',
    () => project.undo(),
    () => project.canUndo,
  );
  const redo = form.button('Redo', warp.redo.bind(warp), () => warp.canRedo);

  // Ahead of the canvas's own keys, so that they work from the panel too and can bring a picture back.
  const onKey = (event: KeyboardEvent): void => {
    const typing = event.target instanceof HTMLInputElement && ['text', 'number'].includes(event.target.type);
    if (!undo.isConnected || typing || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    (event.shiftKey || event.key === 'y' ? redo : undo).click();
  };
  addEventListener('keydown', onKey, { capture: true });

  const fit = form.button('Fit', () => {
    warp.set(WHOLE_VIEW);
  });
  const zoom = [zoomButton('−', 'Zoom out', 1 / 1.5), fit, zoomButton('+', 'Zoom in', 1.5)];
  return element('div', { className: 'toolbar' }, undo, redo, ...zoom);
}

export async function openWorkbench(job: string): Promise<Workbench> {
  const canvas = element('canvas', { ariaLabel: 'The stage. Tab picks a handle, and arrows move it.' });
  const warp = await createWarp(canvas, { editable: true, ...WHOLE_VIEW });
  const project = new Project(job, warp);
  const form = new Form();
  project.addEventListener('change', form.update);
  for (const type of ['select', 'viewchange']) warp.addEventListener(type, form.update);
  followSize(canvas, () => {
    warp.render();
    form.update();
  });

  const pane = element('div', { className: 'pane' }, canvas, frameOn(canvas, warp, form));
  const panes = element('div', { className: 'panes' }, pane);
  const stage = element('div', { className: 'stage' }, panes, toolbar(project, form));
  return { warp, project, form, panes, stage };
}

export const panelOf = (...children: HTMLElement[]): HTMLElement =>
  element('section', { className: 'panel' }, ...children);
