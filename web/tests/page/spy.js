// Counts what a page asks of WebGL and of wasm memory.

/** Returns a function that sums the calls so far whose names match. */
export function spyOnWebgl() {
  const calls = {};
  const prototype = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== 'function') continue;
    prototype[name] = function (...args) {
      calls[name] = (calls[name] ?? 0) + 1;
      return value.apply(this, args);
    };
  }
  return (pattern) => Object.entries(calls).reduce((sum, [name, count]) => sum + (pattern.test(name) ? count : 0), 0);
}

/** Call it before a module loads. Returns a function that gives the size of that module's memory. */
export function spyOnWasmMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memory ??= Object.values((result.instance ?? result).exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
  return () => memory.buffer.byteLength;
}

/** From now on, no module's memory grows past this. */
export function limitWasmMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > bytes) throw new RangeError('The device is full');
    return grow.call(this, pages);
  };
}
