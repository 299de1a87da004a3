import type { Surface } from '../canvas/surface.js';
import { mustBe } from '../error.js';
import type { Core } from '../wasm/runtime.js';

/** What the things in a scene share. */
export interface Stage {
  readonly core: Core;
  readonly surface: Surface;
  /** The objects that callers hold for meshes, models and mirrors, by their handles. */
  readonly objects: Map<number, object>;
  /** For all that callers can hand back. */
  readonly handles: WeakMap<object, [kind: Kind, handle: number]>;
  /** For each texture, what gives it its picture again after a lost context. */
  readonly refills: Map<number, () => Promise<void>>;
  backdrop?: { remove(): void; release(): void };
  /** Keeps frames coming for as long as anything moves. */
  wake(): void;
}

export type Kind = 'geometry' | 'mesh or model' | 'texture' | 'normal map';

export function handleOf({ handles }: Stage, object: unknown, name: string, wanted: Kind): number {
  const [kind, handle = 0] = handles.get(object as object) ?? [];
  if (kind !== wanted) throw mustBe(name, `a ${wanted} of this scene`);
  return handle;
}
