import type { Layout, Source } from 'mirrorwarp';
import { cameraStandIn } from './samples.js';

const CAMERA = 'camera';

/** Names a job's files, so that its saved layouts refer to them and stay small. */
export class Shelf {
  readonly #files: Map<string, Blob>;

  constructor(files = new Map<string, Blob>()) {
    this.#files = files;
  }

  readonly nameSource = (source: Source): string | undefined => {
    if (typeof source === 'string') return undefined;
    if (!(source instanceof Blob)) return CAMERA;
    const name = [...this.#files].find(([, file]) => file === source)?.[0] ?? crypto.randomUUID();
    this.#files.set(name, source);
    return name;
  };

  /** A picture that a layout file embeds becomes a file too. */
  readonly findSource = async (name: string): Promise<Source | undefined> => {
    if (name === CAMERA) return cameraStandIn();
    if (!name.startsWith('data:')) return this.#files.get(name);
    // A damaged one is left to the library, whose error names the field.
    return fetch(name).then(
      (response) => response.blob(),
      () => undefined,
    );
  };

  filesOf(layouts: Layout[]): Map<string, Blob> {
    const used = layouts.flatMap(({ backdrop, layers }) => [backdrop, ...layers].map((part) => part?.source));
    return new Map([...this.#files].filter(([name]) => used.includes(name)));
  }
}
