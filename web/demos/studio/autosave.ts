import { byId, showProblem } from '../shared/page.js';

const unsaved = new Set<unknown>();

addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

/** Returns a function to call after each change. Changes that come while `save` runs share its next run. */
export function autosave(save: () => Promise<void>): () => void {
  const status = byId('status', HTMLOutputElement);
  let [changes, saved] = [0, 0];
  let running = false;

  const catchUp = async (): Promise<void> => {
    running = true;
    try {
      while (saved < changes) {
        const covered = changes;
        await save();
        saved = covered;
      }
      unsaved.delete(save);
      if (unsaved.size === 0) status.value = 'Saved';
    } catch (error) {
      status.value = 'Not saved';
      showProblem(error);
    }
    running = false;
  };
  return () => {
    changes++;
    unsaved.add(save);
    status.value = 'Saving…';
    if (!running) void catchUp();
  };
}
