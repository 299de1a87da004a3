// The only JavaScript inside the core: what Emscripten's C bindings cannot reach.
addToLibrary({
  // Emscripten finds canvases by CSS selector, which misses detached, offscreen and shadow-root ones.
  $registerContext__deps: ['$GL'],
  $registerContext: (gl) => GL.registerContext(gl, { majorVersion: 2 }),

  $releaseContext__deps: ['$GL'],
  $releaseContext: (context) => GL.deleteContext(context),

  // Browser images by number, for the length of one call. They reach a texture without a trip through wasm memory.
  $lentImages: [],

  mw_upload_lent_image__deps: ['$GL', '$lentImages'],
  mw_upload_lent_image: (image, width, height) => {
    const gl = GL.currentContext.GLctx;
    try {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, lentImages[image]);
      return true;
    } catch {
      // An exception must not unwind through C++.
      return false;
    }
  },
});
