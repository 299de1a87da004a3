export * from '../../../dist/mirrorwarp.js';
export * from './checks.js';
export * from './pictures.js';
export * from './ray-tracer.js';
export * from './scenes.js';
export * from './spy.js';
export * from './warps.js';
export * from './jpeg.js';
