// With the filtering and the smooth edges that ours has by default.
import { Container, ImageSource, PerspectiveMesh, Texture, VideoSource, WebGLRenderer } from 'pixi.js';
import { canvasOf, cornersIn, pausedVideo, PHOTO_SIZE, photoCanvas } from '../page/pictures.js';

const FILTERING = { autoGenerateMipmaps: true, maxAnisotropy: 16 };

async function layered(work, source, refreshes) {
  const [width, height] = work.size;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas: canvasOf(width, height), width, height, antialias: true, backgroundAlpha: 0 });
  const texture = new Texture({ source });
  const meshes = Array.from(
    { length: work.layers ?? 1 },
    () => new PerspectiveMesh({ texture, verticesX: 20, verticesY: 20 }),
  );
  const stage = new Container({ children: meshes });
  return (step) => {
    meshes.forEach((mesh, cell) => mesh.setCorners(...cornersIn(work, step, cell).flat()));
    if (refreshes) source.update();
    renderer.render(stage);
    return renderer.canvas;
  };
}

export const warp = (work) =>
  layered(work, new ImageSource({ resource: photoCanvas(PHOTO_SIZE), ...FILTERING }), false);

export async function video(work) {
  const source = new VideoSource({ resource: await pausedVideo(work.size), autoPlay: false, ...FILTERING });
  await source.load();
  return layered(work, source, true);
}
