import { scene as threeScene } from './three.js';

export const scene = (work) => threeScene(work, true);
