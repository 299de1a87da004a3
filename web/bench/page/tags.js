import { FOV, VIEWER_EYE } from './sets.js';

/** Both tags take these names. The step waits until all have loaded, and the browser has shown them. */
export function showTags(name, { size, model, environment, copies = 1 }) {
  const loads = Array.from({ length: copies }, () => {
    const tag = document.createElement(name);
    const attributes = {
      src: model,
      loading: 'eager',
      'camera-orbit': `0deg 90deg ${VIEWER_EYE[2]}m`,
      'field-of-view': `${FOV}deg`,
      'max-field-of-view': `${FOV}deg`,
      style: `display: inline-block; width: ${size[0]}px; height: ${size[1]}px`,
      ...(environment && { 'environment-image': environment }),
    };
    for (const [attribute, value] of Object.entries(attributes)) tag.setAttribute(attribute, value);
    document.body.append(tag);
    return new Promise((resolve, reject) => {
      tag.addEventListener('load', resolve);
      tag.addEventListener('error', reject);
    });
  });
  return async () => {
    await Promise.all(loads);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    // The GPU's process works in order, so this returns after all that was drawn before.
    globalThis.bench.wakeGpu();
  };
}
