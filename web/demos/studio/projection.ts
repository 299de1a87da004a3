import { section } from '../shared/controls.js';
import { exportControls, layoutPanel } from './file-panels.js';
import { row } from './form.js';
import { Inspector } from './inspector.js';
import type { Job } from './job.js';
import { takeFile } from './layer-actions.js';
import { binList, layerList } from './lists.js';
import { openOutputWindow } from './output-window.js';
import { sunset } from './samples.js';
import { fileOf, startWith } from './starter.js';
import { openWorkbench, panelOf, type Workbench } from './workbench.js';

function projectorSize({ warp, project, form }: Workbench): HTMLElement {
  const sides = ['Pixels across', 'Pixels down'].map((label, axis) =>
    form.input(
      label,
      { type: 'number', min: '1' },
      {
        get: () => String(warp.get().stage[axis]),
        set(text) {
          warp.set({ stage: warp.get().stage.with(axis, Number(text)) as [number, number] });
          project.changed();
        },
      },
    ),
  );
  const hint = form.note(
    () =>
      'The dashed frame is what the output shows. For two projectors, add up their widths, duplicate the layer, and crop each copy to its side.',
  );
  return section('Projector', false, ...sides, hint);
}

export async function openProjection(): Promise<Job> {
  const bench = await openWorkbench('projection');
  const { warp, project, form, stage } = bench;
  const sample = async (): Promise<void> => {
    const corners = [
      [300, 150],
      [1660, 230],
      [1620, 890],
      [330, 960],
    ] as const;
    const layer = { source: await fileOf(sunset()), name: 'Sunset', corners };
    await startWith(warp, { stage: [1920, 1080], background: 'black', layer });
  };
  let output: Window | undefined;
  const showOutput = form.button('Open the output window', async () => {
    if (output?.closed === false) output.focus();
    else output = await openOutputWindow(warp);
  });
  const grid = form.checkbox('Calibration grid', {
    get: () => warp.get().grid,
    set: (shown) => {
      warp.set({ grid: shown });
    },
  });
  const inspector = new Inspector(bench);
  const { options, action } = exportControls(bench, 'projection');
  options.append(action);
  const panel = panelOf(
    row(Object.assign(showOutput, { className: 'primary' })),
    grid,
    inspector.tools({ corners: 'Corners', mesh: 'Mesh', mask: 'Mask' }),
    layerList(bench),
    inspector.crop(),
    inspector.softEdges(),
    inspector.look(false),
    projectorSize(bench),
    options,
    layoutPanel(bench, 'projection', sample),
    binList(bench),
  );
  await project.resume(sample);
  return { stage, panel, takeFile: (file) => takeFile(project, file) };
}
