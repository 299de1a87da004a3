import { objectOf } from '../arguments.js';
import { mw_mirror_desc } from '../generated/bindings.js';
import { shapeStruct, writeMirror } from './descriptions.js';
import type { Stage } from './stage.js';
import type { MirrorOptions, Placed } from './types.js';

export const newMirrorDesc = (stage: Stage, options: Partial<MirrorOptions>): number =>
  writeMirror(stage, stage.core.filled(mw_mirror_desc, stage.core.mw_mirror_defaults), objectOf(options, 'options'));

/** One object for mirrors that were added together. */
export function mirrorOver(stage: Stage, mirrors: number[]): Placed<MirrorOptions> {
  const { core, surface, objects } = stage;
  const save = (changes: Partial<MirrorOptions>): void => {
    const outline = changes.shape === undefined ? 0 : shapeStruct(core, changes.shape);
    for (const mirror of mirrors) {
      core.check(core.mw_mirror_get(surface.handle, mirror, core.scratch));
      core.check(core.mw_mirror_set(surface.handle, mirror, writeMirror(stage, core.scratch, changes), outline));
    }
  };
  const object: Placed<MirrorOptions> = {
    set(changes) {
      core.scoped(save, objectOf(changes, 'changes'));
      stage.wake();
    },
    remove() {
      for (const mirror of mirrors) {
        objects.delete(mirror);
        surface.remover(() => core.mw_mirror_destroy(surface.handle, mirror))();
      }
    },
  };
  for (const mirror of mirrors) objects.set(mirror, object);
  stage.wake();
  return object;
}
