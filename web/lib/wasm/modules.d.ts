// Emscripten's loaders, one for each module in cmake/Modules.cmake. The bundler maps this name to the build folder.
declare module 'emscripten-modules/*.js' {
  const factory: import('./load.js').ModuleFactory;
  export default factory;
}
