// `mirrorwarp/elements`: registers <quad-warp> and <mirror-scene> where there is a DOM.
import { MirrorSceneElement } from './elements/mirror-scene.js';
import { QuadWarpElement } from './elements/quad-warp.js';

export { MirrorSceneElement, QuadWarpElement };

declare global {
  interface HTMLElementTagNameMap {
    'quad-warp': QuadWarpElement;
    'mirror-scene': MirrorSceneElement;
  }
}

const registry = globalThis.customElements as CustomElementRegistry | undefined;
for (const [tag, type] of Object.entries({ 'quad-warp': QuadWarpElement, 'mirror-scene': MirrorSceneElement })) {
  // A page may hold a second copy of the package.
  if (!registry?.get(tag)) registry?.define(tag, type);
}
