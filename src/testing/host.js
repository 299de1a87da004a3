// What the C++ tests ask of Node.
addToLibrary({
  mw_test_fuzz_scale: () => Number(process.env.FUZZ_SCALE ?? 1),

  // A WebGL2 context that accepts every call and draws nothing, so that the renderers run under the sanitizers.
  mw_test_open_context__deps: ['$registerContext'],
  mw_test_open_context: () => {
    const ACTIVE_UNIFORMS = 0x8b86;
    const gl = {
      canvas: {},
      drawingBufferWidth: 40,
      drawingBufferHeight: 30,
      isContextLost: () => false,
      getError: () => 0,
      getParameter: () => 1024,
      getProgramParameter: (_, name) => Number(name !== ACTIVE_UNIFORMS),
      getSupportedExtensions: () => [],
      checkFramebufferStatus: () => 0x8cd5,
    };
    const anyCall = () => ({});
    return registerContext(
      new Proxy(gl, { get: (known, name) => known[name] ?? (name.startsWith('current') ? 0 : anyCall) }),
    );
  },
});
