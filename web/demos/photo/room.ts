// The sample photo: a room that mirrorwarp draws, and saves as a JPEG file.
import { createScene, type BackdropOptions, type MirrorOptions, type Quad, type Vec2, type Vec3 } from 'mirrorwarp';
import { add, cross } from '../shared/shapes.js';
import { furnish } from './furniture.js';
import { landscape, painted, planks, plaster, weave, type Paint } from './paints.js';

export interface Sample {
  photo: Blob;
  /** The rug and the picture, and where the model starts on each. */
  rectangles: Record<'floor' | 'wall', BackdropOptions>;
}

interface Surface extends Partial<MirrorOptions> {
  paint: Paint;
  size: Vec2;
  position: Vec3;
  normal: Vec3;
  /** Texels to a metre, in a photo that is 1,000 pixels wide. */
  detail: number;
}

const [ALONG_X, UP, ALONG_Z]: [Vec3, Vec3, Vec3] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const RUG: Surface = { paint: weave, size: [2, 1.4], position: [1.75, 0.004, 2], normal: UP, detail: 300 };
const PICTURE: Surface = {
  paint: landscape,
  size: [1.2, 0.8],
  position: [2.2, 1.55, 0.035],
  normal: ALONG_Z,
  detail: 250,
};
const WALL = { size: [7, 3.4], detail: 40, shadow: 0.45, shadowHeight: 0.8 } as const;
const FLOOR = { reflectivity: 0.06, fresnel: true, roughness: 0.25, shadow: 0.85, shadowHeight: 0.7 };
const SURFACES: Surface[] = [
  { paint: planks, size: [7, 7], position: [3.5, 0, 3.5], normal: UP, detail: 180, ...FLOOR },
  { paint: plaster('#a9bab4', '#7d918c'), position: [3.5, 1.7, 0], normal: ALONG_Z, ...WALL },
  { paint: plaster('#efe9df', '#ddd4c6'), position: [0, 1.7, 3.5], normal: ALONG_X, ...WALL },
  RUG,
  PICTURE,
];

export async function photographRoom(width: number): Promise<Sample> {
  const canvas = new OffscreenCanvas(1, 1);
  // Only the floor is glossy, and as the largest it gets the one reflection.
  const scene = await createScene(canvas, { maxPasses: 1, sun: { direction: [0.7, -0.8, -0.35], intensity: 0.7 } });
  try {
    for (const { paint, size, detail, ...look } of SURFACES) {
      const texture = await scene.createTexture(painted(paint, size, (detail * width) / 1000));
      const shape = { type: 'rectangle', width: size[0], height: size[1] } as const;
      scene.addMirror({ shape, color: 'white', texture, reflectivity: 0, fresnel: false, ...look });
    }
    furnish(scene);
    scene.camera.set({ position: [4.7, 1.55, 4.9], target: [2.15, 0.5, 1.4], fov: 44, near: 0.5, far: 20 });

    const cornersOf = ({ position, normal, size }: Surface): Quad => {
      const down = cross(ALONG_X, normal);
      const at = (x: number, y: number): Vec2 => {
        const seen = scene.camera.project(add(add(position, ALONG_X, x * size[0]), down, y * size[1])) ?? [0, 0];
        return [seen[0], seen[1]];
      };
      return [at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0.5), at(-0.5, 0.5)];
    };
    Object.assign(canvas, { width, height: 0.75 * width });
    scene.render();
    const rectangles: Sample['rectangles'] = {
      floor: { corners: cornersOf(RUG), width: RUG.size[0], position: [1.85, -0.2], turn: 20, scale: 0.5 },
      wall: { corners: cornersOf(PICTURE), width: PICTURE.size[0], position: [-1.05, -0.2], turn: 0, scale: 0.25 },
    };
    return { photo: await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 }), rectangles };
  } finally {
    scene.dispose();
  }
}
