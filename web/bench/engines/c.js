// The exported C functions, called from JavaScript on structs that stay in wasm memory.
import * as c from 'mirrorwarp/core';
import { FINISHES, LOOK } from '../page/our-options.js';
import { canvasOf, cornersIn, photo, PHOTO_SIZE, POINT_MAP, pointsIn } from '../page/pictures.js';
import { eyeAt, FOV, heightAt, setOf } from '../page/sets.js';

const core = await c.loadCore();
const described = (name, values) => {
  const struct = c[`mw_${name}_desc`];
  return core.write(struct, core.filled(struct, core[`mw_${name}_defaults`]), values);
};
const pixelsOf = ({ width, height, data }) => ({ width, height, data: core.copy(data) });

export function scene(work) {
  const [set, canvas] = [setOf(work), canvasOf(...work.size)];
  const context = core.registerContext(canvas.getContext('webgl2', { stencil: true }));
  const scene = core.handle((out) =>
    core.mw_scene_create(context, described('scene', { ...LOOK, environment: 'none' }), out),
  );
  const arrays = ['positions', 'normals', 'indices'].flatMap((name) => [
    [name, core.copy(set.shape[name])],
    [`${name}Length`, set.shape[name].length],
  ]);
  const geometry = core.handle((out) =>
    core.mw_geometry_create(scene, core.struct(c.mw_geometry_desc, Object.fromEntries(arrays)), out),
  );
  const meshes = set.meshes.map(({ position, scale, color }) => {
    const placement = { position, scale: [scale, scale, scale] };
    const desc = described('mesh', { geometry, placement, material: { color } });
    return { desc, handle: core.handle((out) => core.mw_mesh_create(scene, desc, out)) };
  });
  for (const { width, height, ...placement } of set.mirrors) {
    const shape = core.struct(c.mw_mirror_shape, { type: 'rectangle', width, height });
    const desc = described('mirror', { placement, coating: FINISHES[work.finish] });
    core.handle((out) => core.mw_mirror_create(scene, desc, shape, out));
  }

  const camera = described('camera', { target: set.target, fov: FOV });
  const height = c.mw_mesh_desc.fields.placement.offset + c.mw_placement.fields.position.offset + 8;
  return (step) => {
    for (let i = 0, numbers; set.moves && i < meshes.length; i++) {
      numbers ??= new Float64Array(core.memory.buffer);
      numbers[(meshes[i].desc + height) / 8] = heightAt(set.meshes[i], step);
      core.check(core.mw_mesh_set(scene, meshes[i].handle, meshes[i].desc));
    }
    core.check(core.mw_scene_set_camera(scene, core.write(c.mw_camera_desc, camera, { position: eyeAt(set, step) })));
    core.check(core.mw_scene_render(scene));
    return canvas;
  };
}

export function warp(work) {
  const canvas = canvasOf(...work.size);
  const context = core.registerContext(canvas.getContext('webgl2', { antialias: false, depth: false }));
  const warp = core.handle((out) => core.mw_warp_create(context, described('warp', { stage: work.size }), out));
  const desc = described('layer');
  const picture = core.struct(c.mw_picture, { pixels: pixelsOf(photo(PHOTO_SIZE)) });
  const layer = core.handle((out) => core.mw_layer_create(warp, desc, picture, out));
  return (step) => {
    core.write(c.mw_layer_desc, desc, { corners: cornersIn(work, step).flat() });
    core.check(core.mw_layer_set(warp, layer, desc));
    core.check(core.mw_warp_render(warp, 0));
    return canvas;
  };
}

export function straighten(work) {
  const ROWS = 64;
  const [width, height] = work.size;
  const source = core.struct(c.mw_pixels, pixelsOf(photo(work.size)));
  const data = core.reserve(4 * width * height);
  return (step) =>
    core.scoped(() => {
      const corners = core.copy(Float64Array.from(cornersIn(work, step).flat()));
      for (let firstRow = 0; firstRow < height; firstRow += ROWS) {
        const rows = { firstRow, rowCount: Math.min(ROWS, height - firstRow), data: data + 4 * width * firstRow };
        core.check(core.mw_rectify(source, corners, core.struct(c.mw_strip, { width, height, ...rows })));
      }
    });
}

export function mapPoints(work) {
  const map = core.struct(c.mw_quad_map, { from: POINT_MAP.from.flat(), to: POINT_MAP.to.flat() });
  const points = pointsIn(work);
  return () => core.scoped(() => core.check(core.mw_quad_map_points(map, core.copy(points), points.length)));
}
