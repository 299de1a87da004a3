// The only JavaScript inside the core: what Emscripten's C bindings cannot reach, or only at a high price in bytes.
addToLibrary({
  // Emscripten finds canvases by CSS selector, which misses detached, offscreen and shadow-root ones.
  $registerContext__deps: ['$GL'],
  $registerContext: (gl) => GL.registerContext(gl, { majorVersion: 2 }),

  $releaseContext__deps: ['$GL'],
  $releaseContext: (context) => GL.deleteContext(context),

  // glGetIntegerv and glGetProgramiv bring the code for every query that GL has.
  mw_get_integer__deps: ['$GL'],
  mw_get_integer: (name) => GLctx.getParameter(name),

  mw_is_linked__deps: ['$GL'],
  mw_is_linked: (program, log, logSize) => {
    if (GLctx.getProgramParameter(GL.programs[program], GLctx.LINK_STATUS)) return true;
    const text = GLctx.getProgramInfoLog(GL.programs[program]) ?? '';
    new TextEncoder().encodeInto(text, HEAPU8.subarray(log >>> 0, (log >>> 0) + logSize));
    return false;
  },

  // A fraction that goes to WebGL becomes garbage, unless it is an object already, as it is in a list of mixed types.
  $fractions: '=[...Array.from({ length: 1021 }, (_, step) => step / 1020), null]',

  mw_set_clear_color__deps: ['$GL', '$fractions'],
  mw_set_clear_color: (r, g, b, a) => GLctx.clearColor(fractions[r], fractions[g], fractions[b], fractions[a]),

  mw_set_depth_range__deps: ['$GL', '$fractions'],
  mw_set_depth_range: (low, high) => GLctx.depthRange(fractions[low], fractions[high]),

  // glGetUniformLocation lists and parses every uniform of a program, and each glUniform has code of its own.
  $uniformValues: '=new Float32Array(1024)',
  mw_set_uniform__deps: ['$GL', '$UTF8ToString', '$uniformValues'],
  mw_set_uniform: (id, name, values, width, count) => {
    const program = GL.programs[id];
    const locations = (program.locations ??= new Map());
    if (!locations.has(name)) locations.set(name, GLctx.getUniformLocation(program, UTF8ToString(name)));
    const location = locations.get(name);
    if (!location) return;
    const length = (width || 1) * count;
    for (let i = 0; i < length; i++) uniformValues[i] = HEAPF64[(values >>> 3) + i];
    if (width === 0) GLctx.uniform1i(location, uniformValues[0]);
    if (width === 1) GLctx.uniform1fv(location, uniformValues, 0, length);
    if (width === 2) GLctx.uniform2fv(location, uniformValues, 0, length);
    if (width === 3) GLctx.uniform3fv(location, uniformValues, 0, length);
    if (width === 4) GLctx.uniform4fv(location, uniformValues, 0, length);
    if (width === 9) GLctx.uniformMatrix3fv(location, false, uniformValues, 0, length);
    if (width === 16) GLctx.uniformMatrix4fv(location, false, uniformValues, 0, length);
  },

  // Browser images by number, for the length of one call. They reach a texture without a trip through wasm memory.
  $lentImages: [],

  mw_upload_lent_image__deps: ['$GL', '$lentImages'],
  mw_upload_lent_image: (image, width, height) => {
    try {
      // Chromium refuses even a part of an ImageData that is larger than a texture, but takes its bytes.
      // Only the browser converts one that is not in sRGB bytes.
      let source = lentImages[image];
      if (source['colorSpace'] === 'srgb' && source.data instanceof Uint8ClampedArray) source = source.data;
      GLctx.texSubImage2D(GLctx.TEXTURE_2D, 0, 0, 0, width, height, GLctx.RGBA, GLctx.UNSIGNED_BYTE, source);
      return true;
    } catch {
      // An exception must not unwind through C++.
      return false;
    }
  },
});
