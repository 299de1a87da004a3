// What the lab's camera looks at, as plain triangles in the world, so that any matrix can be applied to them.
import type { CameraMath, Scene, Vec3 } from 'mirrorwarp';
import type { MeshRecord } from '../shared/mesh-snippet.js';
import { box, cone, cylinder, panel, sphere, type Shape } from '../shared/shapes.js';

export type Polygon = Vec3[];

export interface Prop {
  color: string;
  triangles: Polygon[];
}

export const pointsOf = (numbers: Float64Array): Vec3[] =>
  Array.from(
    { length: numbers.length / 3 },
    (_, i) => Array.from(numbers.subarray(3 * i, 3 * i + 3)) as unknown as Vec3,
  );

export function subject(math: CameraMath): Prop[] {
  const place = ({ positions, indices }: Shape, position: Vec3, scale: Vec3, tilt = 0): Polygon[] => {
    const matrix = math.multiply(math.translation(position), math.rotationX(tilt), math.scaling(scale));
    const points = pointsOf(math.transformPoints(matrix, positions));
    const corners = Array.from(indices).flatMap((index) => points.slice(index, index + 1));
    return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
  };
  const tiles = (parity: number): Polygon[] =>
    Array.from({ length: 36 }, (_, i): Vec3 => [i % 6, 0, Math.floor(i / 6)])
      .filter(([x, , z]) => (x + z) % 2 === parity)
      .flatMap(([x, , z]) => place(panel(), [0.7 * x - 1.75, 0, 0.7 * z - 1.75], [0.7, 0.7, 1], 90));

  return [
    { color: '#565e70', triangles: tiles(0) },
    { color: '#7a8498', triangles: tiles(1) },
    { color: '#ff7452', triangles: place(box(), [-0.9, 0.4, 0.7], [0.8, 0.8, 0.8]) },
    { color: '#ffd23f', triangles: place(cone(12), [1, 0.55, -0.6], [0.8, 1.1, 0.8]) },
    { color: '#5ad1a3', triangles: place(sphere(6), [0.9, 0.3, 1.1], [0.6, 0.6, 0.6]) },
    {
      color: '#6cb2ff',
      triangles: [-1.5, -0.5, 0.5].flatMap((x) => place(cylinder(10), [x, 0.8, -1.6], [0.3, 1.6, 0.3])),
    },
  ];
}

/** Convex polygons that show from both sides, since a step may turn them inside out. */
export function meshOf(
  polygons: Polygon[],
  color: string,
  move: (points: number[]) => ArrayLike<number> = (points) => points,
): MeshRecord {
  const corners = polygons.flatMap((polygon) =>
    polygon.slice(2).flatMap((last, i) => [...polygon.slice(0, 1), ...polygon.slice(i + 1, i + 2), last]),
  );
  const positions = Float32Array.from(move([...corners, ...corners.toReversed()].flat()));
  return { shape: { positions }, material: { color, roughness: 0.8 } };
}

/** Returns its remover. */
export function addMesh(scene: Scene, { shape, material }: MeshRecord): () => void {
  if (shape.positions.length === 0) return () => undefined;
  const geometry = scene.createGeometry(shape);
  const mesh = scene.addMesh({ geometry, material });
  geometry.dispose();
  return () => {
    mesh.remove();
  };
}
