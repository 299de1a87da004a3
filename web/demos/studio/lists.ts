// The list of layers, and that of all which can be brought back.
import type { Layer } from 'mirrorwarp';
import { section } from '../shared/controls.js';
import { chooseFile } from '../shared/files.js';
import { attempt, element } from '../shared/page.js';
import { useCamera } from './camera.js';
import { group, row, type Form } from './form.js';
import { addLayer, duplicateLayer, nameOf, removeLayer, replaceSource, shiftLayer } from './layer-actions.js';
import type { Workbench } from './workbench.js';

/** A button for each item. They are made anew only when the items change, so a press keeps the focus. */
function listOf<Item>(
  form: Form,
  name: string,
  items: () => Item[],
  describe: (item: Item) => Partial<HTMLButtonElement>,
  press: (item: Item) => unknown,
): HTMLElement {
  const list = element('div', { className: 'list', role: 'group', ariaLabel: name });
  let shown: Item[] = [];
  form.follow(() => {
    const now = items();
    if (now.length !== shown.length || now.some((item, i) => item !== shown[i])) {
      const buttonFor = (item: Item): HTMLElement =>
        element('button', {
          onclick: () => {
            attempt(() => press(item));
          },
        });
      list.replaceChildren(...now.map(buttonFor));
    }
    shown = now;
    now.forEach((item, i) => Object.assign(list.children[i] ?? {}, describe(item)));
  });
  return list;
}

export function fileButton(form: Form, label: string, accept: string, use: (file: File) => unknown): HTMLButtonElement {
  return form.button(label, () => {
    chooseFile(accept, (file) => {
      attempt(() => use(file));
    });
  });
}

export function layerList({ warp, project, form }: Workbench): HTMLElement {
  const MEDIA = 'image/*,video/*';
  const onSelected = (action: (layer: Layer) => unknown) => () => warp.selected && action(warp.selected);
  const shift = (arrow: string, title: string, step: 1 | -1): HTMLElement => {
    const press = onSelected((layer) => {
      shiftLayer(project, layer, step);
    });
    const button = form.button(arrow, press, () => warp.selected !== warp.layers.at(step > 0 ? -1 : 0));
    return Object.assign(button, { title, ariaLabel: title });
  };
  const list = listOf(
    form,
    'Layers',
    () => warp.layers.reverse(),
    (layer) => ({ textContent: nameOf(layer), ariaPressed: String(layer === warp.selected) }),
    (layer) => {
      warp.selected = layer;
      form.update();
    },
  );
  const replace = row(
    fileButton(form, 'Replace picture…', MEDIA, (file) =>
      onSelected((layer) => replaceSource(project, layer, file, file.name))(),
    ),
    form.button(
      'Use camera',
      onSelected((layer) => useCamera(project, (stream) => replaceSource(project, layer, stream, 'Camera'))),
    ),
  );
  const duplicate = form.button(
    'Duplicate',
    onSelected((layer) => duplicateLayer(project, layer)),
  );
  const remove = form.button(
    'Remove',
    onSelected((layer) => removeLayer(project, layer)),
  );
  return section(
    'Layers',
    true,
    list,
    form.shownIf(
      () => warp.selected !== null,
      group(row(shift('↑', 'Raise', 1), shift('↓', 'Lower', -1), duplicate, remove), replace),
    ),
    row(fileButton(form, 'Add a picture or video…', MEDIA, (file) => addLayer(project, file, file.name))),
  );
}

export function binList({ project, form }: Workbench): HTMLElement {
  const list = listOf(
    form,
    'Removed and replaced',
    () => project.bin,
    ({ label }) => ({ textContent: `↩ ${label}`, ariaLabel: `Bring back ${label}` }),
    (entry) => project.bringBack(entry),
  );
  const forget = form.button('Forget these…', () => {
    if (!confirm('Forget all that was removed or replaced? It cannot be brought back after that.')) return;
    project.bin = [];
    project.changed();
  });
  return form.shownIf(() => project.bin.length > 0, section('Bring back', true, list, row(forget)));
}
