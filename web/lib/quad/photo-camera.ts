import type { mw_photo_camera } from '../generated/bindings.js';
import type { Vec2 } from '../types.js';
import type { PhotoCamera } from './types.js';

/** Adds the same camera in the JSON that three.js writes for one. */
export function photoCameraOf({ matrix, ...found }: mw_photo_camera, [width, height]: Vec2): PhotoCamera {
  const { fov, near, far, up, shift } = found.camera;
  const [offsetX, offsetY] = [-shift[0] * width, shift[1] * height];
  const view = { enabled: true, fullWidth: width, fullHeight: height, offsetX, offsetY, width, height };
  return {
    ...found,
    three: {
      metadata: { version: 4.7, type: 'Object', generator: 'mirrorwarp' },
      object: { type: 'PerspectiveCamera', matrix, up, fov, aspect: width / height, near, far, view },
    },
  };
}
