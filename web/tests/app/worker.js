import { createScene, createWarp } from 'mirrorwarp';

async function draw({ canvases, base }) {
  const warp = await createWarp(canvases[0]);
  await warp.addLayer({ source: new URL('door.png', base) });
  const scene = await createScene(canvases[1]);
  await scene.addModel(new URL('textured.glb', base));
  return [warp, scene].map((drawing, i) => {
    drawing.render();
    const { width, height } = canvases[i];
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(canvases[i], 0, 0);
    return pen.getImageData(0, 0, width, height);
  });
}

addEventListener('message', ({ data }) => draw(data).then((pictures) => postMessage(pictures), reportError));
