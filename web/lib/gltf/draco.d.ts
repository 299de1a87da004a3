declare module 'draco3d/draco_decoder_nodejs.js' {
  const create: (options: { wasmBinary: ArrayBuffer }) => Promise<unknown>;
  export default create;
}
