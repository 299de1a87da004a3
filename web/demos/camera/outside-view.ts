// The lab's camera, its view volume and its subject, seen from outside at some point of the journey.
import type { Camera, CameraMath, Geometry, Scene, Vec3 } from 'mirrorwarp';
import { add, box, cross, scaled, unit } from '../shared/shapes.js';
import { clip, matrixAt, share } from './journey.js';
import { addMesh, meshOf, pointsOf, subject, type Prop } from './subject.js';

/** The view zooms in by this much as the scene shrinks into the cube. */
const CUBE_ZOOM = 2.4;
/** It pans by this much while the camera stands at the origin, to keep what lies ahead of it in sight. */
const FOLLOW = 3.2;
/** How much of an infinite frustum is drawn. */
const SHOWN_DEPTH = 14;

const CUBE = pointsOf(Float64Array.from(box().positions, (value) => 2 * value));
const AXES = [
  [[1, 0, 0], '#ff6b6b'],
  [[0, 1, 0], '#69db7c'],
  [[0, 0, 1], '#5c9dff'],
] as const;

export class OutsideView {
  readonly #scene: Scene;
  readonly #math: CameraMath;
  readonly #props: Prop[];
  readonly #rod: Geometry;
  #removers: (() => void)[] = [];

  constructor(scene: Scene, math: CameraMath) {
    this.#scene = scene;
    this.#math = math;
    this.#props = subject(math);
    this.#rod = scene.createGeometry(box());
    scene.camera.set({ position: [14, 8, -2.5], target: [0, 0.3, -0.9], fov: 44 });
  }

  /** Returns the matrix that has been applied so far. */
  show(camera: Camera, progress: number): number[] {
    const math = this.#math;
    for (const remove of this.#removers.splice(0)) remove();
    const { forward, far, near, type, reversedDepth } = camera.get();
    const steps = camera.matrices();
    const applied = matrixAt(math, steps, progress, forward === 'positiveZ');
    const zoom = CUBE_ZOOM ** share(progress, 3);
    const origin: Vec3 = [
      0,
      0,
      (forward === 'positiveZ' ? -FOLLOW : FOLLOW) * (share(progress, 1) - share(progress, 3)),
    ];
    const shown = math.multiply(math.translation(origin), math.scaling([zoom, zoom, zoom]), applied);
    const move = (points: number[]): Float64Array => math.transformPoints(shown, points);

    const clipFromWorld = math.multiply(steps.projection, steps.view);
    const divided = share(progress, 4);
    for (const { color, triangles } of this.#props) {
      const kept =
        divided > 0 ? triangles.map((triangle) => clip(triangle, clipFromWorld, divided ** -0.7)) : triangles;
      this.#removers.push(addMesh(this.#scene, meshOf(kept, color, move)));
    }

    const lastDepth = far === Infinity ? 1 - ((2 * near) / SHOWN_DEPTH) * (1 - divided + 1e-6) : 1;
    const volume = CUBE.flatMap(([x, y, z]) => [x, y, (z < 0 ? -1 : lastDepth) * (reversedDepth ? -1 : 1)]);
    const corners = pointsOf(move(Array.from(math.transformPoints(math.invert(clipFromWorld), volume))));
    this.#addEdges(corners, '#ffffff', 0.035);
    if (progress > 2)
      this.#addEdges(
        CUBE.map((corner) => add(origin, corner, zoom)),
        '#b197fc',
        0.03 * share(progress, 3),
      );
    if (type === 'perspective' && divided === 0) {
      const eye = pointsOf(move(math.invert(steps.view).slice(12, 15)));
      for (const from of eye) for (const corner of corners.slice(0, 4)) this.#addRod(from, corner, '#8a93a5', 0.02);
    }
    for (const [axis, color] of AXES) this.#addRod(origin, add(origin, axis, 3), color, 0.025);
    return applied;
  }

  /** Two corners of a box share an edge if their numbers differ in one bit. */
  #addEdges(corners: Vec3[], color: string, thickness: number): void {
    corners.forEach((from, i) => {
      corners.forEach((to, j) => {
        if (i < j && [1, 2, 4].includes(i ^ j)) this.#addRod(from, to, color, thickness);
      });
    });
  }

  #addRod(from: Vec3, to: Vec3, color: string, thickness: number): void {
    const along = add(to, from, -1);
    if (Math.hypot(...along) < 1e-6) return;
    const side = scaled(unit(cross(along, [0.31, 0.83, 0.47])), thickness);
    const matrix = [...side, 0, ...cross(unit(along), side), 0, ...along, 0, ...add(from, along, 0.5), 1];
    const rod = this.#scene.addMesh({ geometry: this.#rod, matrix, material: { color, unlit: true } });
    this.#removers.push(() => {
      rod.remove();
    });
  }
}
