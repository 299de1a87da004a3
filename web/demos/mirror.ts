import { createScene, type SceneOptions } from 'mirrorwarp';
import { corridor, room, type StageSet } from './mirror/sets.js';
import { Stagehand } from './mirror/stagehand.js';
import { checkbox, slider, switchOf } from './shared/controls.js';
import { meshSnippetPanel } from './shared/mesh-snippet.js';
import { attempt, byId, followSize } from './shared/page.js';
import { cameraLine, literal } from './shared/snippet.js';

const SETS = { room, corridor };
const RESOLUTIONS = { direct: null, texture: 1, coarse: 0.25 };
const BOUNCES = 6;

attempt(async () => {
  const canvas = byId('view', HTMLCanvasElement);
  const scene = await createScene(canvas, { maxBounces: BOUNCES });
  const stage = new Stagehand(scene);
  let way: keyof typeof RESOLUTIONS = 'direct';
  let moving = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  let seconds = 0;
  let options: SceneOptions = { maxBounces: BOUNCES };
  let move: (seconds: number) => void;

  const draw = (): void => {
    // On an upright screen the field of view is held across its width, so that the room stays in the picture.
    scene.camera.set({ fovAxis: canvas.width < canvas.height ? 'horizontal' : 'vertical' });
    scene.render();
    showStats();
  };
  const showStats = (): void => {
    const { passes, drawCalls, triangles } = scene.stats;
    byId('stats', HTMLOutputElement).value =
      `${String(passes)} passes · ${String(drawCalls)} draw calls · ${triangles.toLocaleString('en')} triangles`;
  };
  const setWay = (): void => {
    for (const mirror of stage.mirrors) mirror.set({ resolution: RESOLUTIONS[way] });
  };
  const setOptions = (changes: StageSet['options']): void => {
    scene.set(changes);
    options = { ...options, ...changes };
  };
  const writeSetUp = (): string[] => [
    `const scene = await createScene(canvas, ${literal(options)});`,
    cameraLine(scene.camera.get()),
    ...stage.mirrorOptions.map((mirror) => `scene.addMirror(${literal({ ...mirror, resolution: RESOLUTIONS[way] })});`),
  ];
  const enter = (set: StageSet): void => {
    stage.strike();
    setOptions(set.options);
    scene.camera.set(set.camera);
    move = set.build(stage);
    move(seconds);
    setWay();
  };

  let frame = 0;
  const animate = (before?: number): void => {
    frame = requestAnimationFrame((now) => {
      seconds += Math.min((now - (before ?? now)) / 1000, 0.1);
      move(seconds);
      draw();
      animate(now);
    });
  };

  const controls = byId('controls', HTMLElement);
  controls.append(
    switchOf('Place', { room: 'Room', corridor: 'Infinity corridor' }, 'room', (name) => {
      enter(SETS[name]);
    }),
    switchOf('Camera', { perspective: 'Perspective', orthographic: 'Orthographic' }, 'perspective', (type) => {
      // An orthographic view has no eye that things could be behind.
      scene.camera.set({ type, near: type === 'orthographic' ? -30 : 0.1 });
    }),
    switchOf('Way of drawing', { direct: 'Direct', texture: 'Texture', coarse: '¼ texture' }, way, (chosen) => {
      way = chosen;
      setWay();
    }),
    slider('Bounces', [0, 16, 1], BOUNCES, (maxBounces) => {
      setOptions({ maxBounces });
    }),
    checkbox('Move the objects', moving, (checked) => {
      moving = checked;
      cancelAnimationFrame(frame);
      if (moving) animate();
    }),
    checkbox('Clip at the mirror', true, (clipping) => {
      setOptions({ clipping });
      byId('clipping-note', HTMLElement).hidden = clipping;
    }),
    meshSnippetPanel(writeSetUp, stage.meshRecords),
  );
  // A radio button reports through `change`, which comes after `input`.
  for (const type of ['input', 'change']) controls.addEventListener(type, draw);
  scene.addEventListener('camerachange', showStats);

  enter(room);
  followSize(canvas, draw);
  if (moving) animate();
});
