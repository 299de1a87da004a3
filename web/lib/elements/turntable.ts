// Places a scene's camera round its model, and turns it while the user leaves it alone.
import type { Model, Scene } from '../scene/types.js';
import type { Vec3 } from '../types.js';
import type { CameraOrbit } from './values.js';

/** At the pole itself, `up` would be parallel to the view. */
const POLE_MARGIN = 0.01;
/** Over a floor, the model moves up by this share of the view. */
const REFLECTION_ROOM = 0.09;
/** After a frame that took longer, the model does not jump. */
const LONGEST_STEP_SECONDS = 0.1;

const shift = (offset: Vec3): DOMMatrix => new DOMMatrix().translate(...offset);

function moved(point: Vec3, matrix: DOMMatrix): Vec3 {
  const { x, y, z } = matrix.transformPoint(new DOMPoint(...point));
  return [x, y, z];
}

export class Turntable {
  readonly #scene: Scene;
  /** Since `place`, by itself. */
  #turned = 0;
  #usedAt = -Infinity;
  #frame = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
    scene.addEventListener('camerachange', () => {
      this.#usedAt = performance.now();
    });
  }

  /** The user has moved the camera since `reset`. */
  get used(): boolean {
    return this.#usedAt > -Infinity;
  }

  reset(): void {
    this.#turned = 0;
    this.#usedAt = -Infinity;
  }

  /** `orbitFor` is given the distance at which the model just fits. */
  place(model: Model, onFloor: boolean, orbitFor: (fitting: number) => CameraOrbit): void {
    const { camera } = this.#scene;
    this.#scene.frame({ object: model, margin: onFloor ? 2 * REFLECTION_ROOM : 0 });
    const { position, target, far } = camera.get();
    const { theta, phi, distance } = orbitFor(Math.hypot(...position.map((value, i) => value - (target[i] ?? 0))));
    const tilt = Math.min(Math.max(phi, POLE_MARGIN), 180 - POLE_MARGIN);
    const worldFromArm = shift(target)
      .rotate(0, theta + this.#turned, 0)
      .rotate(tilt, 0, 0);
    camera.set({
      position: moved([0, distance, 0], worldFromArm),
      far: far + distance,
      shift: [0, onFloor ? REFLECTION_ROOM : 0],
    });
  }

  /** At 0 degrees a second it stops. After the user's turn, it waits for `delay` milliseconds. */
  spin(degreesPerSecond: number, delay = 0): void {
    cancelAnimationFrame(this.#frame);
    const next = (before?: number): void => {
      this.#frame = requestAnimationFrame((now) => {
        next(now);
        const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_STEP_SECONDS);
        if (now - this.#usedAt > delay) this.#turn(-degreesPerSecond * seconds);
      });
    };
    if (degreesPerSecond !== 0) next();
  }

  #turn(degrees: number): void {
    const { position, target } = this.#scene.camera.get();
    const aboutTarget = shift(target).rotate(0, degrees, 0).multiply(shift(target).inverse());
    this.#turned += degrees;
    this.#scene.camera.set({ position: moved(position, aboutTarget) });
  }
}
