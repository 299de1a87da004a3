// Scenes as plain data, so that every engine gets the same work. Mirrors are rectangles.
import { random } from '../../tests/page/checks.js';
import { ball } from './shapes.js';

export const BACKGROUND = [0.05, 0.07, 0.1];
export const SUN = { direction: [-0.3, -0.8, -0.5], intensity: 2.2 };
export const AMBIENT = 0.9;
export const FOV = 45;

const UP = [0, 1, 0];
const floor = (side) => ({ width: side, height: side, position: [0, 0, 0], normal: UP });

/** `reach` is half the size of the box that they lie in. */
function cloud(draw, count, centre, reach, size) {
  return Array.from({ length: count }, () => ({
    position: centre.map((middle, axis) => middle + draw(-reach[axis], reach[axis])),
    scale: size * draw(0.5, 1),
    color: [draw(0.1, 1), draw(0.1, 1), draw(0.1, 1)],
  }));
}

const SETS = {
  /** Some of it is under the surface. */
  product: (draw, { triangles = 2000 }) => ({
    shape: ball(triangles),
    meshes: cloud(draw, 7, [0, 0.55, 0], [0.6, 0.55, 0.6], 0.8),
    mirrors: [floor(12)],
    eye: [0, 1.6, 5],
    target: [0, 0.1, 0],
  }),

  /** They lie on a large sphere, so each has a plane of its own and none shows another. */
  facets(draw, { mirrors }) {
    const RADIUS = 40;
    const columns = Math.min(mirrors, mirrors > 8 ? 8 : 4);
    const [width, height] = [9 / columns, 5 / (mirrors / columns)];
    const facet = (_, i) => {
      const [x, y] = [((i % columns) + 0.5) * width - 4.5, (Math.floor(i / columns) + 0.5) * height - 2.5];
      const z = Math.sqrt(RADIUS ** 2 - x * x - y * y);
      return { width: 0.9 * width, height: 0.9 * height, position: [x, y, z - RADIUS], normal: [x, y, z] };
    };
    return { ...SETS.wall(draw, { share: 1, size: [1, 1] }), mirrors: Array.from({ length: mirrors }, facet) };
  },

  /** All that it shows is behind the camera. */
  wall(draw, { share, size }) {
    const height = 2 * 7 * Math.tan((FOV * Math.PI) / 360) * (share < 1 ? Math.sqrt(share) : 1.2);
    return {
      shape: ball(300),
      meshes: cloud(draw, 200, [0, 0, 10], [12, 7, 2], 1.6),
      mirrors: [{ width: (height * size[0]) / size[1], height, position: [0, 0, 0], normal: [0, 0, 1] }],
      eye: [0, 0, 7],
      target: [0, 0, 0],
    };
  },

  swarm: (draw, { meshes }) => ({
    shape: ball(16),
    meshes: cloud(draw, meshes, [0, 3, 0], [16, 2, 16], 0.3),
    mirrors: [floor(50)],
    eye: [0, 9, 24],
    target: [0, 0, 4],
    moves: true,
  }),
};

export const setOf = (work) => SETS[work.set](random(work.seed), work);

export const eyeAt = ({ eye }, step) => [eye[0] + 0.01 * step, eye[1], eye[2]];
export const heightAt = ({ position }, step) => position[1] + 0.02 * step;

/** Degrees about Y. */
export const turnAt = (index, step) => index + 3 * step;

/** Ten points near the middle of the canvas. */
export function picksIn({ size, seed }, step) {
  const draw = random(1000 * seed + step);
  return Array.from({ length: 10 }, () => size.map((side) => side * draw(0.45, 0.55)));
}

/** Models stand in a grid that this camera sees. */
export const MODELS_EYE = [0, 0, 16];
export const placeOfModel = (index) => [1.2 * ((index % 10) - 4.5), 1.2 * (Math.floor(index / 10) - 4.5), 0];
/** For one model. */
export const VIEWER_EYE = [0, 0, 2];
