import type { Layer, Layout, Source, Vec2, Warp } from 'mirrorwarp';
import { showProblem } from '../shared/page.js';
import { autosave } from './autosave.js';
import { Shelf } from './shelf.js';
import { readJob, writeJob } from './store.js';

/** Something that was removed or replaced, as a layout that holds it. */
export interface SetAside {
  kind: 'layer' | 'backdrop' | 'layout';
  label: string;
  layout: Layout;
}

/** What the browser keeps of a job. Later releases must still read it. */
interface State {
  layout: Layout;
  bin: SetAside[];
  notes: Record<string, string>;
}

/** A job's work: a warp that is saved after each change, and a bin of all that left it. It fires `change`. */
export class Project extends EventTarget {
  readonly warp: Warp;
  /** Newest first. */
  bin: SetAside[] = [];
  /** Choices that a layout has no place for. */
  notes: Record<string, string> = {};
  shelf = new Shelf();
  readonly #job: string;
  readonly #save: () => void;
  #gesture: unknown;
  /** The warp's history holds settings. This takes back the last coming or going of a picture, until the next edit. */
  #takeBack: (() => Promise<unknown>) | undefined;

  constructor(job: string, warp: Warp) {
    super();
    this.#job = job;
    this.warp = warp;
    this.#save = autosave(async () => {
      const state = { layout: await this.#layout(), bin: this.bin, notes: this.notes };
      const files = this.shelf.filesOf([state, ...state.bin].map(({ layout }) => layout));
      await writeJob<State>(job, { state, files });
    });
    warp.addEventListener('change', () => {
      this.changed();
    });
  }

  /** Goes on with the stored work, or else with a sample. */
  async resume(sample: () => Promise<void>): Promise<void> {
    const stored = await readJob<State>(this.#job).catch(showProblem);
    if (stored) {
      const { layout, bin, notes } = stored.state;
      [this.shelf, this.bin, this.notes] = [new Shelf(stored.files), bin, notes];
      await this.warp.loadLayout(layout, this.shelf).catch((error: unknown) => {
        showProblem(error);
        this.bin.unshift({ kind: 'layout', label: 'Work that did not open', layout });
        return sample();
      });
    } else {
      await sample();
    }
    this.changed();
  }

  changed(takeBack?: () => Promise<unknown>): void {
    this.#takeBack = takeBack;
    this.#save();
    this.dispatchEvent(new Event('change'));
  }

  /** Edits of one gesture, such as the drag of a slider, are one step for undo. */
  edit(change: () => void, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.warp.checkpoint();
    this.#gesture = gesture;
    change();
    this.changed();
  }

  get canUndo(): boolean {
    return this.#takeBack !== undefined || this.warp.canUndo;
  }

  async undo(): Promise<void> {
    const takeBack = this.#takeBack;
    this.#takeBack = undefined;
    if (takeBack) await takeBack();
    else this.warp.undo();
    this.changed();
  }

  /** Runs a step that removes or replaces something, which goes to the bin. By default, undo brings it back. */
  async setAside(
    what: Layer | 'layout',
    label: string,
    step: () => unknown,
    takeBack?: () => Promise<unknown>,
  ): Promise<void> {
    const { backdrop, layers } = this.warp;
    const layout = await this.#layout();
    const kind = what === 'layout' ? what : what === backdrop ? 'backdrop' : 'layer';
    if (what !== 'layout') layout.layers = layout.layers.filter((_, i) => layers[i] === what);
    if (kind === 'layer') layout.backdrop = null;
    await step();
    const entry = { kind, label, layout } as const;
    this.bin = [entry, ...this.bin];
    this.changed(takeBack ?? (() => this.bringBack(entry)));
  }

  async bringBack(entry: SetAside): Promise<void> {
    const { kind, layout } = entry;
    const find = async (name?: string | null): Promise<Source> =>
      (await this.shelf.findSource(name ?? '')) ?? name ?? '';
    if (kind === 'layout') await this.open(layout);
    if (kind === 'backdrop') await this.setBackdrop(await find(layout.backdrop?.source), layout.stage);
    for (const layer of kind === 'layer' ? layout.layers : [])
      this.warp.selected = await this.warp.addLayer({ ...layer, source: await find(layer.source) });
    this.bin = this.bin.filter((each) => each !== entry);
    this.changed();
  }

  /** Runs a step that replaces all of the work. */
  replaceAll(step: () => Promise<unknown>): Promise<void> {
    const time = new Date().toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
    return this.setAside('layout', `The work of ${time}`, step);
  }

  open(layout: Layout | Blob): Promise<void> {
    return this.replaceAll(() => this.warp.loadLayout(layout, this.shelf));
  }

  /**
   * The stage keeps its width, so that layers stay where they are on a photo of any size. It grows only where a flatter
   * photo would cut them off.
   */
  async setBackdrop(source: Source, stage?: Vec2): Promise<void> {
    const { warp } = this;
    const replace = async (): Promise<void> => {
      const [oldWidth, oldHeight] = warp.get().stage;
      await warp.setBackdrop(source);
      const [across, down] = warp.backdrop?.size ?? [1, 1];
      const lowest = Math.max(0, ...warp.layers.flatMap(({ corners }) => corners.map(([, y]) => y)));
      const width = Math.max(oldWidth, (Math.min(1.1 * lowest, oldHeight) * across) / down);
      warp.set({ stage: stage ?? [width, (width * down) / across] });
    };
    if (warp.backdrop) return this.setAside(warp.backdrop, 'An earlier photo', replace);
    await replace();
    this.changed();
  }

  #layout(): Promise<Layout> {
    return this.warp.saveLayout(this.shelf);
  }
}
