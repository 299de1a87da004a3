// Warps the bytes of a JPEG or PNG file onto a canvas with the C functions alone.
import { loadCore, mw_image_info, mw_layer_desc, mw_picture, mw_warp_desc } from 'mirrorwarp/core';

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} bytes
 * @param {number[]} corners x and y of the top left, top right, bottom right and bottom left corners.
 */
export async function warpOnce(canvas, bytes, corners) {
  const core = await loadCore();
  const gl = canvas.getContext('webgl2');
  if (!gl) throw new Error('This browser has no WebGL2');
  const context = core.registerContext(gl);

  // What is allocated inside `scoped` is freed when it ends. `check` and `handle` throw on an error code.
  core.scoped(() => {
    const image = core.handle((out) => core.mw_image_decode(core.copy(bytes), bytes.length, out));
    const { pixels } = core.result(mw_image_info, (out) => core.mw_image_get(image, out));

    const warpDesc = core.filled(mw_warp_desc, core.mw_warp_defaults);
    core.write(mw_warp_desc, warpDesc, { stage: [canvas.width, canvas.height] });
    const warp = core.handle((out) => core.mw_warp_create(context, warpDesc, out));

    const layerDesc = core.filled(mw_layer_desc, core.mw_layer_defaults);
    core.write(mw_layer_desc, layerDesc, { corners });
    core.handle((out) => core.mw_layer_create(warp, layerDesc, core.struct(mw_picture, { pixels }), out));

    core.check(core.mw_warp_render(warp, 0));
    core.check(core.mw_warp_destroy(warp));
    core.check(core.mw_image_destroy(image));
  });
  core.releaseContext(context);
}
