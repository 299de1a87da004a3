import type { Project } from './project.js';

/** Hands a camera's stream to `use`, and switches the camera off once no layer shows it. */
export async function useCamera(project: Project, use: (stream: MediaStream) => Promise<void>): Promise<void> {
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment', width: 1920 } })
    .catch((error: unknown) => {
      throw new Error(`The camera could not be opened: ${(error as Error).message}`);
    });
  const stopIfUnused = (): void => {
    if (project.warp.layers.some((layer) => layer.source === stream)) return;
    for (const track of stream.getTracks()) track.stop();
    project.removeEventListener('change', stopIfUnused);
  };
  await use(stream).finally(() => {
    project.addEventListener('change', stopIfUnused);
    stopIfUnused();
  });
}
