import { door, DOORWAY, hall, STAGE } from '../warp/pictures.js';
import { exportControls, layoutPanel } from './file-panels.js';
import { footer, row } from './form.js';
import { Inspector } from './inspector.js';
import type { Job } from './job.js';
import { takeFile } from './layer-actions.js';
import { binList, fileButton, layerList } from './lists.js';
import { fileOf, startWith } from './starter.js';
import { openWorkbench, panelOf } from './workbench.js';

export async function openMockup(): Promise<Job> {
  const bench = await openWorkbench('mockup');
  const { warp, project, form, stage } = bench;
  const sample = async (): Promise<void> => {
    const [backdrop, source] = await Promise.all([fileOf(hall()), fileOf(door())]);
    await startWith(warp, { stage: STAGE, backdrop, layer: { source, name: 'Door', corners: DOORWAY } });
  };
  const inspector = new Inspector(bench);
  const photo = fileButton(form, 'Choose your photo…', 'image/*', (file) => project.setBackdrop(file));
  const { options, action } = exportControls(bench, 'mock-up');
  const panel = panelOf(
    row(Object.assign(photo, { className: 'primary' })),
    inspector.tools({ corners: 'Corners', mask: 'Mask' }),
    layerList(bench),
    inspector.look(true),
    inspector.crop(),
    options,
    layoutPanel(bench, 'mock-up', sample),
    binList(bench),
    footer(action),
  );
  await project.resume(sample);
  return { stage, panel, takeFile: (file) => takeFile(project, file) };
}
