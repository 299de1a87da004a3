// The controls of the selected layer.
import type { Layer, LayerSettings, WarpSettings } from 'mirrorwarp';
import { section } from '../shared/controls.js';
import { cropOf, withCrop } from './crop.js';
import { group, row, type Binding } from './form.js';
import type { Workbench } from './workbench.js';

type Tool = WarpSettings['tool'];

const HINTS: Record<Tool, string> = {
  corners: 'Drag a corner, an edge or the whole picture. Arrow keys nudge, and scrolling or pinching zooms.',
  mesh: 'Drag the points to follow a curved surface. Set the corners first.',
  mask: 'Tap around whatever stands in front of the layer. Drag a point to move it; Delete takes it out.',
};

const SIDES = ['Top', 'Right', 'Bottom', 'Left'];

function hexOf(linear: Iterable<number>): string {
  const encode = (value: number): number => (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055);
  const digits = Array.from(linear, (value) => Math.round(255 * Math.min(encode(value), 1)).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`;
}

export class Inspector {
  readonly #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** The choice of handles, and the settings that go with each. */
  tools<Offered extends Tool>(tools: Record<Offered, string>): HTMLElement {
    const { warp, form } = this.#bench;
    const only = (tool: Tool, ...controls: HTMLElement[]): HTMLElement[] =>
      tool in tools ? [form.shownIf(() => warp.get().tool === tool, group(...controls))] : [];
    // The mesh tool needs a mesh on whichever layer comes to be selected.
    form.follow(() => {
      const layer = warp.selected;
      if (warp.get().tool === 'mesh' && layer && !layer.get().mesh) layer.set({ mesh: { columns: 3, rows: 3 } });
    });
    const choice = form.switch('Handles', tools, {
      get: () => warp.get().tool as Offered,
      set: (tool) => {
        warp.set({ tool });
      },
    });
    const flat = (): string =>
      (warp.selected?.shape ?? 'convex') === 'convex'
        ? ''
        : 'These corners are dented or crossed, so there is no perspective.';
    return this.#whileSelected(
      group(
        choice,
        form.note(() => HINTS[warp.get().tool]),
        form.note(flat, 'warning'),
        ...only('corners', this.#orientation()),
        ...only('mesh', ...this.#mesh()),
        ...only('mask', ...this.#mask()),
      ),
    );
  }

  look(open: boolean): HTMLElement {
    const { form } = this.#bench;
    const tint = this.#bind(
      ({ tint }) => hexOf(tint as Iterable<number>),
      (color) => ({ tint: color }),
      '#ffffff',
    );
    const blends = { normal: 'Normal', multiply: 'Multiply', screen: 'Screen', add: 'Add' };
    const fits = { fill: 'Stretch', cover: 'Cover', contain: 'Contain' };
    return this.#whileSelected(
      section(
        'Look',
        open,
        form.input('Name', { type: 'text' }, this.#setting('name', '')),
        form.select('Fit', fits, this.#setting('fit', 'fill')),
        form.select(
          'Mapping',
          { perspective: 'Perspective', bilinear: 'Bilinear' },
          this.#setting('mode', 'perspective'),
        ),
        form.select('Blend', blends, this.#setting('blend', 'normal')),
        form.slider('Opacity', [0, 1, 0.01], this.#setting('opacity', 1)),
        form.slider('Brightness', [0, 2, 0.01], this.#setting('brightness', 1)),
        form.input('Tint', { type: 'color' }, tint),
      ),
    );
  }

  crop(): HTMLElement {
    const sides = SIDES.map((side, i) => {
      const binding = this.#bind(
        (_, layer) => cropOf(layer)[i] ?? 0,
        (value, _, layer) => ({ sourceCorners: withCrop(layer, i, value) }),
        0,
      );
      return this.#bench.form.slider(side, [0, 1, 0.01], binding);
    });
    return this.#whileSelected(section('Crop', false, ...sides));
  }

  softEdges(): HTMLElement {
    const { form } = this.#bench;
    const sides = SIDES.map((side, i) => {
      const binding = this.#bind(
        ({ softEdges }) => softEdges[i] ?? 0,
        (value, { softEdges }) => ({ softEdges: softEdges.with(i, value) as [number, number, number, number] }),
        0,
      );
      return form.slider(side, [0, 1, 0.01], binding);
    });
    const hint = form.note(
      () =>
        'Fade each layer across the overlap, and move gamma until the band is even. For layers that overlap on one projector, use blend Add and gamma 1.',
    );
    const gamma = form.slider('Gamma', [1, 3, 0.05], this.#setting('gamma', 2.2));
    return this.#whileSelected(section('Soft edges', false, ...sides, gamma, hint));
  }

  #orientation(): HTMLElement {
    const { warp, project, form } = this.#bench;
    const actions = {
      'Flip ↔': () => warp.selected?.flip('horizontal'),
      'Flip ↕': () => warp.selected?.flip('vertical'),
      'Turn ↻': () => warp.selected?.turn(),
    };
    return row(
      ...Object.entries(actions).map(([label, action]) =>
        form.button(label, () => {
          project.edit(action);
        }),
      ),
    );
  }

  #mesh(): HTMLElement[] {
    const { form } = this.#bench;
    const count = (side: 'columns' | 'rows'): Binding<number> =>
      this.#bind(
        ({ mesh }) => mesh?.[side] ?? 3,
        (value, { mesh }) => ({ mesh: { columns: mesh?.columns ?? 3, rows: mesh?.rows ?? 3, [side]: value } }),
        3,
      );
    return [
      form.slider('Columns', [2, 17, 1], count('columns')),
      form.slider('Rows', [2, 17, 1], count('rows')),
      row(form.button('Flatten', () => this.#setting('mesh', null).set(null, {}))),
    ];
  }

  #mask(): HTMLElement[] {
    const { form } = this.#bench;
    const mask = this.#setting('mask', []);
    const button = (label: string, keep: number): HTMLElement =>
      form.button(
        label,
        () => mask.set(mask.get().slice(0, keep), {}),
        () => mask.get().length > 0,
      );
    return [
      form.slider('Feather', [0, 40, 0.5], this.#setting('feather', 0)),
      row(button('Drop last point', -1), button('Clear mask', 0)),
    ];
  }

  #whileSelected(control: HTMLElement): HTMLElement {
    return this.#bench.form.shownIf(() => this.#bench.warp.selected !== null, control);
  }

  #setting<Name extends keyof LayerSettings>(
    name: Name,
    withoutLayer: LayerSettings[Name],
  ): Binding<LayerSettings[Name]> {
    return this.#bind(
      (settings) => settings[name],
      (value) => ({ [name]: value }),
      withoutLayer,
    );
  }

  #bind<Value>(
    read: (settings: LayerSettings, layer: Layer) => Value,
    write: (value: Value, settings: LayerSettings, layer: Layer) => Partial<LayerSettings>,
    withoutLayer: Value,
  ): Binding<Value> {
    const { warp, project } = this.#bench;
    return {
      get: () => (warp.selected ? read(warp.selected.get(), warp.selected) : withoutLayer),
      set(value, gesture) {
        project.edit(() => warp.selected?.set(write(value, warp.selected.get(), warp.selected)), gesture);
      },
    };
  }
}
