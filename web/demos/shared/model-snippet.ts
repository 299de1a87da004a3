import type { Scene } from 'mirrorwarp';
import { snippetPanel, tagSnippet } from './snippet.js';

const valueOf = (selector: string): string | undefined => document.querySelector<HTMLInputElement>(selector)?.value;
const degrees = (radians: number): string => `${((180 * radians) / Math.PI).toFixed(0)}deg`;

/** The <mirror-scene> tag for the model page. `status` shows the model's name. */
export function modelSnippet(scene: Scene, status: HTMLOutputElement): HTMLElement {
  return snippetPanel(() => {
    const { position, target } = scene.camera.get();
    const [x = 0, y = 0, z = 0] = position.map((value, axis) => value - (target[axis] ?? 0));
    return tagSnippet('mirror-scene', {
      src: encodeURIComponent(/\.gl(b|tf)$/i.test(status.value) ? status.value : `${status.value}.glb`),
      floor: valueOf('[name="Floor"]:checked'),
      exposure: valueOf('[aria-label="Exposure"]'),
      'camera-orbit': `${degrees(Math.atan2(x, z))} ${degrees(Math.atan2(Math.hypot(x, z), y))}`,
      'camera-controls': '',
      autoplay: valueOf('#animations :checked[type="checkbox"]') && '',
      alt: 'Describe it',
    });
  });
}
