import type { Warp } from 'mirrorwarp';

/** Shows the warp alone in a window of its own, to be moved onto the projector. It closes with this page. */
export async function openOutputWindow(warp: Warp): Promise<Window> {
  const popup = open('', '_blank', 'popup,width=960,height=540');
  if (!popup) throw new Error('The browser blocked the output window. Allow pop-ups for this page.');
  const { document } = popup;
  const canvas = document.createElement('canvas');
  const hint = document.createElement('p');
  document.title = 'Output · mirrorwarp';
  document.body.style.cssText =
    'margin: 0; overflow: hidden; background: black; color: white; font: 16px system-ui, sans-serif';
  canvas.style.cssText = 'display: block; width: 100vw; height: 100vh';
  hint.style.cssText =
    'position: fixed; inset: auto 0 0; margin: 0; padding: 1em; text-align: center; background: #000a';
  hint.textContent = 'Move this window onto the projector, then click it to fill the screen.';
  document.body.append(canvas, hint);

  document.addEventListener('click', () => void document.documentElement.requestFullscreen());
  document.addEventListener('fullscreenchange', () => {
    hint.hidden = document.fullscreenElement !== null;
    canvas.style.cursor = hint.hidden ? 'none' : '';
  });
  const close = (): void => {
    popup.close();
  };
  addEventListener('pagehide', close);

  const output = await warp.addOutput(canvas).catch((error: unknown) => {
    close();
    throw error;
  });
  const resize = (): void => {
    canvas.width = Math.max(1, Math.round(popup.innerWidth * popup.devicePixelRatio));
    canvas.height = Math.max(1, Math.round(popup.innerHeight * popup.devicePixelRatio));
    output.render();
  };
  const end = (): void => {
    removeEventListener('pagehide', close);
    output.remove();
    close();
  };
  if (popup.closed) {
    end();
  } else {
    popup.addEventListener('pagehide', end);
    popup.addEventListener('resize', resize);
    resize();
  }
  return popup;
}
