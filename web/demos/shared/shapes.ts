// Geometry made in code. Each shape is one unit across and centred on the origin.
import type { GeometryData, Vec3 } from 'mirrorwarp';

export type Shape = Required<Pick<GeometryData, 'positions' | 'indices'>> & GeometryData;

export const add = (a: Vec3, b: Vec3, times = 1): Vec3 => [
  a[0] + times * b[0],
  a[1] + times * b[1],
  a[2] + times * b[2],
];
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const scaled = (a: Vec3, times: number): Vec3 => add([0, 0, 0], a, times);
export const unit = (a: Vec3): Vec3 => scaled(a, 1 / Math.hypot(...a));

type Vertex = readonly [position: Vec3, normal: Vec3];

/** A grid of cells. Seen from outside, a column's rows run upward and the columns run to the right. */
function sheet(columns: number, rows: number, vertexAt: (angle: number, row: number) => Vertex): Shape {
  const vertices: Vertex[] = [];
  const indices = [];
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++) {
      const [here, right] = [vertices.length, vertices.length + rows + 1];
      vertices.push(vertexAt((2 * Math.PI * column) / columns, row));
      if (column < columns && row < rows) indices.push(here, right, right + 1, here, right + 1, here + 1);
    }
  }
  return {
    positions: Float32Array.from(vertices.flatMap(([position]) => position)),
    normals: Float32Array.from(vertices.flatMap(([, normal]) => normal)),
    indices: Uint16Array.from(indices),
  };
}

type ProfilePoint = readonly [radius: number, y: number, normalAngle: number];

/** Turns a profile about the Y axis. */
function lathe(profile: ProfilePoint[], sides: number): Shape {
  return sheet(sides, profile.length - 1, (angle, row) => {
    const [radius, y, tilt] = profile[row] ?? [0, 0, 0];
    const outward: Vec3 = [Math.sin(angle), 0, Math.cos(angle)];
    return [add([0, y, 0], outward, radius), add([0, Math.sin(tilt), 0], outward, Math.cos(tilt))];
  });
}

const arc = (count: number, from: number, to: number): number[] =>
  Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count);
const UP = Math.PI / 2;

export const sphere = (rings = 16): Shape =>
  lathe(
    arc(rings, -UP, UP).map((a) => [Math.cos(a) / 2, Math.sin(a) / 2, a]),
    2 * rings,
  );

export const cylinder = (sides = 32): Shape =>
  lathe(
    [
      [0, -0.5, -UP],
      [0.5, -0.5, -UP],
      [0.5, -0.5, 0],
      [0.5, 0.5, 0],
      [0.5, 0.5, UP],
      [0, 0.5, UP],
    ],
    sides,
  );

export const cone = (sides = 32): Shape =>
  lathe(
    [
      [0, -0.5, -UP],
      [0.5, -0.5, -UP],
      [0.5, -0.5, 0.46],
      [0, 0.5, 0.46],
    ],
    sides,
  );

export const ring = (thickness: number, sides = 64): Shape =>
  lathe(
    arc(10, 0, 2 * Math.PI).map((a) => [0.5 + thickness * Math.cos(a), thickness * Math.sin(a), a]),
    sides,
  );

/** A tube along a trefoil knot. */
export function knot(): Shape {
  const path = (t: number): Vec3 =>
    scaled([Math.sin(t) + 2 * Math.sin(2 * t), Math.cos(t) - 2 * Math.cos(2 * t), -1.3 * Math.sin(3 * t)], 0.14);
  return sheet(120, 14, (t, row) => {
    const along = unit(add(path(t + 0.001), path(t), -1));
    const side = unit(cross(along, [0, 0, 1]));
    const angle = (2 * Math.PI * row) / 14;
    const normal = add(scaled(side, Math.cos(angle)), cross(side, along), Math.sin(angle));
    return [add(path(t), normal, 0.075), normal];
  });
}

/** Faces +Z, and cannot be seen from behind. */
export const panel = (): Shape => ({
  positions: Float32Array.of(-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0),
  indices: Uint16Array.of(0, 1, 2, 0, 2, 3),
});

/** It has no normals, so its faces are flat. Corner i is on the high side of x, y or z as bit 0, 1 or 2 is set. */
export const box = (): Shape => ({
  positions: Float32Array.from({ length: 24 }, (_, i) => ((Math.floor(i / 3) >> (i % 3)) & 1) - 0.5),
  indices: Uint16Array.from(
    (
      [
        [0, 4, 6, 2],
        [1, 3, 7, 5],
        [0, 1, 5, 4],
        [2, 6, 7, 3],
        [0, 2, 3, 1],
        [4, 5, 7, 6],
      ] as const
    ).flatMap(([a, b, c, d]) => [a, b, c, a, c, d]),
  ),
});
