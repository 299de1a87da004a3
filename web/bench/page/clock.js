// Times steps in the page. An engine's job returns a function that does one step, given its number. If that draws, it
// returns the WebGL canvas, so that the wait for the GPU is the same for all.

let doStep;
let steps = 0;
let draws = false;

function waitForGpu(canvas) {
  const gl = canvas.getContext('webgl2');
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
}

globalThis.bench = {
  wakeGpu: () => waitForGpu(new OffscreenCanvas(1, 1)),

  async prepare({ engine, work }) {
    doStep = await (await import(`/build/bench/engines/${engine}.js`))[work.job](work);
  },

  async step() {
    const start = performance.now();
    const result = await doStep(steps++);
    const script = performance.now() - start;
    draws = result instanceof HTMLCanvasElement;
    if (draws) waitForGpu(result);
    const now = performance.now();
    return { script, frame: now - start, sinceNavigation: now };
  },

  /** A frame to compare by eye, since a wrong one can be drawn quickly. */
  picture: async () => draws && (await doStep(steps)).toDataURL(),
};
