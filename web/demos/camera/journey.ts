// The way from the world into the clip cube. Progress runs from 0 to 4, one for each step.
import type { CameraMath, CameraMatrices, Vec3 } from 'mirrorwarp';
import { add } from '../shared/shapes.js';
import type { Polygon } from './subject.js';

export const STEPS = [
  ['World', 'The camera and its view volume stand in the scene.'],
  ['Translate', 'Everything moves so that the camera is at the origin.'],
  ['Rotate', 'Everything turns so that the camera looks along the blue Z axis.'],
  ['Scale', 'The view volume is stretched to fit the cube from −1 to 1.'],
  ['Divide', 'Dividing by w opens a pyramid into the cube, so near things grow. The rest is clipped.'],
] as const;

const at = (matrix: number[], row: number, column: number): number => matrix[4 * column + row] ?? 0;
const degrees = (y: number, x: number): number => (Math.atan2(y, x) * 180) / Math.PI;

/** How far along a step is, from 0 to 1. */
export const share = (progress: number, step: number): number => Math.min(Math.max(progress - step + 1, 0), 1);

const partOf = (matrix: number[], amount: number): number[] =>
  matrix.map((value, i) => amount * value + (i % 5 ? 0 : 1 - amount));

/** A blend of matrices would squash the scene on the way, so a rotation is taken apart into its angles. */
function partOfRotation(math: CameraMath, rotate: number[], amount: number, downPositiveZ: boolean): number[] {
  const flip = math.scaling([1, 1, downPositiveZ ? -1 : 1]);
  const turn = math.multiply(flip, rotate);
  const roll = degrees(at(turn, 0, 1), at(turn, 1, 1));
  const level = math.multiply(math.rotationZ(-roll), turn);
  const pitch = degrees(-at(level, 2, 1), at(level, 1, 1));
  const yaw = degrees(-at(level, 0, 2), at(level, 0, 0));
  return math.multiply(
    partOf(flip, amount),
    math.rotationZ(amount * roll),
    math.rotationX(amount * pitch),
    math.rotationY(amount * yaw),
  );
}

export function matrixAt(math: CameraMath, steps: CameraMatrices, progress: number, downPositiveZ: boolean): number[] {
  return math.multiply(
    partOf(steps.divide, share(progress, 4)),
    partOf(steps.scale, share(progress, 3)),
    partOfRotation(math, steps.rotate, share(progress, 2), downPositiveZ),
    partOf(steps.translate, share(progress, 1)),
  );
}

/** Cuts a polygon down to what a matrix takes into the cube from -reach to reach. */
export function clip(polygon: Polygon, matrix: number[], reach: number): Polygon {
  const value = (row: number, [x, y, z]: Vec3): number =>
    at(matrix, row, 0) * x + at(matrix, row, 1) * y + at(matrix, row, 2) * z + at(matrix, row, 3);
  let kept = polygon;
  for (let side = 0; side < 6; side++) {
    const inside = (point: Vec3): number => reach * value(3, point) + (side % 2 ? 1 : -1) * value(side >> 1, point);
    kept = kept.flatMap((point, i, all) => {
      const before = all.at(i - 1) ?? point;
      const [a, b] = [inside(before), inside(point)];
      return [...(a * b < 0 ? [add(before, add(point, before, -1), a / (a - b))] : []), ...(b >= 0 ? [point] : [])];
    });
  }
  return kept;
}
