// Emscripten's loaders, one for each module in cmake/Modules.cmake. The bundler maps this name to the build folder.
declare module 'emscripten-modules/*.js' {
  const factory: import('./load.js').ModuleFactory;
  export default factory;
}

/** The names under which the scene's module has the C++ functions that add-ons import. The bundler makes them up. */
declare module 'add-on-imports' {
  const shortNames: Partial<Record<string, string>>;
  export default shortNames;
}
