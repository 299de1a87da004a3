import type { Finish, MirrorOptions, Model, Placed, Scene } from 'mirrorwarp';

export const FLOORS = {
  mirror: { roughness: 0, reflectivity: 1, shadow: 0, tint: '#c9d2dc' },
  polished: { roughness: 0.2, reflectivity: 0.15, shadow: 0.8, tint: 'white' },
  invisible: { roughness: 0.15, reflectivity: 0.35, shadow: 0.6, tint: 'white' },
  water: { roughness: 0, reflectivity: 0.08, shadow: 0, tint: 'white' },
};
export type FloorName = keyof typeof FLOORS;

/** One model at a time, with a floor under it and the camera on it. */
export class Showroom {
  readonly #scene: Scene;
  readonly #floor: Placed<MirrorOptions>;
  readonly #still: boolean;
  #floorName: FloorName = 'mirror';
  #model: Model | undefined;

  constructor(scene: Scene, still: boolean) {
    this.#scene = scene;
    this.#still = still;
    this.#floor = scene.addMirror({ shape: { type: 'circle', radius: 1 }, normal: [0, 1, 0], scale: 0 });
  }

  exhibit(model: Model): void {
    let box;
    try {
      box = this.#scene.boxOf(model);
    } catch (error) {
      model.remove(); // It has no meshes, so the one before stays.
      throw error;
    }
    this.#model?.remove();
    this.#model = model;
    this.#placeFloor();

    // Aiming below the middle leaves room for the reflection.
    this.#scene.camera.set({ position: [1.5, 1.1, 4], target: [0, 0, 0], fov: 32 });
    this.#scene.frame({ margin: 0.2 });
    const { position, target } = this.#scene.camera.get();
    const drop = 0.22 * (box.max[1] - box.min[1]);
    this.#scene.camera.set({
      position: [position[0], position[1] - drop, position[2]],
      target: [target[0], target[1] - drop, target[2]],
    });
  }

  layFloor(name: FloorName): void {
    this.#floorName = name;
    this.#floor.set({ finish: name, ...FLOORS[name], rippleSpeed: this.#still ? 0 : 1 });
    this.#placeFloor();
  }

  adjustFloor(changes: Finish): void {
    this.#floor.set(changes);
  }

  #placeFloor(): void {
    if (!this.#model) return;
    const { min, max } = this.#scene.boxOf(this.#model);
    const level = min[1] + (this.#floorName === 'water' ? 0.1 * (max[1] - min[1]) : 0);
    const size = Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
    this.#floor.set({ position: [(min[0] + max[0]) / 2, level, (min[2] + max[2]) / 2], scale: 1.2 * size });
  }
}
