import 'mirrorwarp/elements';
import { blobOf } from '../../tests/page/pictures.js';
import { cornersIn, PHOTO_SIZE, photoCanvas } from '../page/pictures.js';
import { showTags } from '../page/tags.js';

export const viewer = (work) => showTags('mirror-scene', work);

export async function warp(work) {
  const [width, height] = work.size;
  const src = URL.createObjectURL(await blobOf(photoCanvas(PHOTO_SIZE), 'image/png'));
  const tag = Object.assign(document.createElement('quad-warp'), { width, height, src });
  tag.style.maxWidth = 'none';
  document.body.append(tag);
  await new Promise((resolve) => tag.addEventListener('load', resolve));
  return (step) => {
    tag.corners = cornersIn(work, step);
    tag.warp.render();
    // Alone on the page, it shows the shared context's own canvas.
    return [...tag.shadowRoot.querySelectorAll('canvas')].find((canvas) => canvas.ariaHidden);
  };
}
