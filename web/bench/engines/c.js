// The exported C functions, called from JavaScript on structs that stay in wasm memory.
import * as c from 'mirrorwarp/core';
import { assetStruct } from '../../lib/gltf/asset.js';
import { readGltf } from '../../lib/gltf/read.js';
import { FINISHES, LOOK } from '../page/our-options.js';
import { canvasOf, cornersIn, pausedVideo, photo, PHOTO_SIZE, POINT_MAP, pointsIn } from '../page/pictures.js';
import * as sets from '../page/sets.js';

const core = await c.loadCore();
const described = (name, values = {}) => {
  const struct = c[`mw_${name}_desc`];
  return core.write(struct, core.filled(struct, core[`mw_${name}_defaults`]), values);
};
const pixelsOf = ({ width, height, data }) => ({ width, height, data: core.copy(data) });
const doubles = () => new Float64Array(core.memory.buffer);

function openScene(work) {
  const canvas = canvasOf(...work.size);
  const context = core.registerContext(canvas.getContext('webgl2', { stencil: true }));
  const desc = described('scene', { ...LOOK, environment: 'none' });
  const scene = core.handle((out) => core.mw_scene_create(context, desc, out));
  const camera = described('camera', { fov: sets.FOV });
  return {
    scene,
    look: (view) => core.check(core.mw_scene_set_camera(scene, core.write(c.mw_camera_desc, camera, view))),
    draw() {
      core.check(core.mw_scene_render(scene));
      return canvas;
    },
  };
}

function openSet(work) {
  const set = sets.setOf(work);
  const { scene, look, draw } = openScene(work);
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

  const [position, rotation] = ['position', 'rotation'].map(
    (name) => c.mw_mesh_desc.fields.placement.offset + c.mw_placement.fields[name].offset,
  );
  const change = (step) => {
    const numbers = doubles();
    for (let i = 0; set.moves && i < meshes.length; i++) {
      const { desc, handle } = meshes[i];
      numbers[(desc + position) / 8 + 1] = sets.heightAt(set.meshes[i], step);
      if (work.turns) numbers[(desc + rotation) / 8 + 1] = sets.turnAt(i, step);
      core.check(
        work.turns ? core.mw_mesh_set(scene, handle, desc) : core.mw_mesh_move(scene, handle, desc + position),
      );
    }
    look({ position: sets.eyeAt(set, step), target: set.target });
  };
  return { scene, change, draw };
}

export function scene(work) {
  const { change, draw } = openSet(work);
  return (step) => {
    change(step);
    return draw();
  };
}

export function pick(work) {
  const { scene, change } = openSet(work);
  change(0);
  return (step) =>
    sets.picksIn(work, step).map((point) => core.check(core.mw_scene_pick(scene, ...point, core.scratch)));
}

/** The tiles stay in wasm memory, here and in a warp's export. */
export function still(work) {
  const { scene, change } = openSet(work);
  const desc = core.struct(c.mw_export_desc, { width: work.still[0], height: work.still[1] });
  return (step) => {
    change(step);
    const { tileCount } = core.result(c.mw_export, (out) => core.mw_still_measure(scene, desc, out));
    for (let tile = 0; tile < tileCount; tile++) core.check(core.mw_still_draw(scene, desc, tile, core.scratch));
  };
}

/** The C API takes a parsed file, so the wrapper's parser is borrowed. */
export async function models(work) {
  const { scene, look, draw } = openScene(work);
  look({ position: sets.MODELS_EYE });
  const asset = assetStruct(core, await readGltf(work.model, {}), new Map());
  const first = core.copy(Int32Array.of(0));
  const added = Array.from({ length: work.copies }, (_, i) => {
    const desc = described('model', { placement: { position: sets.placeOfModel(i) } });
    const handle = core.handle((out) => core.mw_model_create(scene, asset, desc, out));
    core.check(core.mw_model_choose_animations(scene, handle, first, 1));
    return { desc, handle };
  });
  return (step) => {
    added.forEach(({ desc, handle }, i) => {
      core.check(core.mw_model_set(scene, handle, core.write(c.mw_model_desc, desc, { time: 0.05 * (step + i) })));
    });
    return draw();
  };
}

function openWarp(work, canvas, picture) {
  const context = core.registerContext(canvas.getContext('webgl2', { antialias: false, depth: false }));
  const warp = core.handle((out) => core.mw_warp_create(context, described('warp', { stage: work.size }), out));
  const points = work.mesh && {
    data: core.copy(Float64Array.from(work.mesh.points.flat())),
    count: work.mesh.points.length,
  };
  const desc = described('layer', { mesh: work.mesh && { ...work.mesh, points } });
  const layers = Array.from({ length: work.layers ?? 1 }, () =>
    core.handle((out) => core.mw_layer_create(warp, desc, picture, out)),
  );
  const place = (step) =>
    layers.forEach((layer, cell) => {
      core.write(c.mw_layer_desc, desc, { corners: cornersIn(work, step, cell).flat() });
      core.check(core.mw_layer_set(warp, layer, desc));
    });
  const draw = (step) => {
    place(step);
    core.check(core.mw_warp_render(warp, 0));
    return canvas;
  };
  return { warp, layers, place, draw };
}

const photoPicture = () => core.struct(c.mw_picture, { pixels: pixelsOf(photo(PHOTO_SIZE)) });

export const warp = (work) => openWarp(work, canvasOf(...work.size), photoPicture()).draw;

export async function video(work) {
  const [film, [width, height]] = [await pausedVideo(work.size), work.size];
  const dot = core.struct(c.mw_picture, { pixels: pixelsOf(photo([1, 1])) });
  const { warp, layers, draw } = openWarp(work, canvasOf(width, height), dot);
  const handles = core.copy(Uint32Array.from(layers));
  const picture = core.struct(c.mw_picture, { pixels: { width, height }, opaque: true });
  return (step) => {
    core.lendImage(film, (lentImage) => {
      core.write(c.mw_picture, picture, { lentImage });
      core.check(core.mw_layers_set_picture(warp, handles, layers.length, picture));
    });
    return draw(step);
  };
}

export function exportWarp(work) {
  const { warp, place } = openWarp(work, canvasOf(1, 1), photoPicture());
  const desc = core.struct(c.mw_export_desc, {});
  place(0);
  return () => {
    const { handle, tileCount } = core.result(c.mw_export, (out) => core.mw_export_create(warp, desc, out));
    for (let tile = 0; tile < tileCount; tile++) core.check(core.mw_export_next(warp, handle, core.scratch));
    core.check(core.mw_export_destroy(warp, handle));
  };
}

function inStrips(work, source, draw) {
  const ROWS = 64;
  const [width, height] = work.size;
  const pixels = core.struct(c.mw_pixels, pixelsOf(source));
  const data = core.allocate(4 * width * height);
  return (step) =>
    core.scoped(() => {
      const corners = core.copy(Float64Array.from(cornersIn(work, step).flat()));
      for (let firstRow = 0; firstRow < height; firstRow += ROWS) {
        const rows = { firstRow, rowCount: Math.min(ROWS, height - firstRow), data: data + 4 * width * firstRow };
        core.check(draw(pixels, corners, core.struct(c.mw_strip, { width, height, ...rows })));
      }
    });
}

export const straighten = (work) => inStrips(work, photo(work.size), core.mw_rectify);

export function warpOnCpu(work) {
  const draw = (picture, corners, strip) => core.mw_draw_on_quad(picture, corners, 0, strip);
  return inStrips(work, photo(PHOTO_SIZE), draw).bind(null, 0);
}

export function mapPoints(work) {
  const map = core.struct(c.mw_quad_map, { from: POINT_MAP.from.flat(), to: POINT_MAP.to.flat() });
  const points = pointsIn(work);
  return () => core.scoped(() => core.check(core.mw_quad_map_points(map, core.copy(points), points.length)));
}
