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
