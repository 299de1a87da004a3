// What the wrapper and the C functions are both given.
import { AMBIENT, BACKGROUND, SUN } from './sets.js';

export const LOOK = { background: [...BACKGROUND, 1], sun: SUN, ambient: AMBIENT, toneMapping: 'none' };

export const FINISHES = {
  rough: { roughness: 0.2 },
  water: { water: true, reflectivity: 0.08, color: [0.01, 0.1, 0.14], rippleSpeed: 0 },
};
