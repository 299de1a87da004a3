import { createScene, type ModelSource } from 'mirrorwarp';
import { sculpture } from './models/sculpture.js';
import { FLOORS, Showroom, type FloorName } from './models/showroom.js';
import { checkbox, slider, switchOf } from './shared/controls.js';
import { acceptFileSets, chooseFiles, download } from './shared/files.js';
import { modelSnippet } from './shared/model-snippet.js';
import { attempt, byId, element, followSize } from './shared/page.js';

const SAVED_WIDTH = 3000;

attempt(async () => {
  const canvas = byId('view', HTMLCanvasElement);
  const status = byId('status', HTMLOutputElement);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const scene = await createScene(canvas, { controls: { maxPolarAngle: 88 } });
  const showroom = new Showroom(scene, still);

  const chooseFloor = (name: FloorName): void => {
    showroom.layFloor(name);
    const finishSlider = (label: string, option: 'roughness' | 'reflectivity' | 'shadow'): HTMLElement =>
      slider(label, [0, 1, 0.01], FLOORS[name][option], (value) => {
        showroom.adjustFloor({ [option]: value });
      });
    byId('finish', HTMLElement).replaceChildren(
      finishSlider('Roughness', 'roughness'),
      finishSlider('Reflectivity', 'reflectivity'),
      finishSlider('Shadow', 'shadow'),
    );
  };
  const skySwitch = (shown: boolean): void => {
    scene.set({ sky: shown });
    byId('light', HTMLElement).replaceChildren(
      slider('Exposure', [0.1, 3, 0.05], 1, (exposure) => {
        scene.set({ exposure });
      }),
      checkbox('Show the light as the sky', shown, (sky) => {
        scene.set({ sky });
      }),
    );
    scene.set({ exposure: 1 });
  };

  let loading = new AbortController();
  const show = async (source: ModelSource, name: string): Promise<void> => {
    loading.abort();
    const { signal } = (loading = new AbortController());
    const before = status.value;
    const onProgress = (done: number): void => {
      status.value = `Loading ${String(Math.round(100 * done))}%`;
    };
    try {
      const model = await scene.addModel(source, { signal, onProgress });
      showroom.exhibit(model);
      status.value = name;
      const choices = model.animations.map((each, i) =>
        element('option', {}, each.name || `Animation ${String(i + 1)}`),
      );
      const list = element('select', { ariaLabel: 'Animation', hidden: choices.length < 2 }, ...choices);
      let playing = !still && choices.length > 0;
      list.addEventListener('change', () => {
        model.play({ animation: list.selectedIndex });
        if (!playing) model.pause();
      });
      const play = checkbox('Play the animation', playing, (checked) => {
        playing = checked;
        if (playing) model.play();
        else model.pause();
      });
      byId('animations', HTMLElement).replaceChildren(...(choices.length > 0 ? [play, list] : []));
      if (playing) model.play();
    } catch (error) {
      if (signal.aborted) return;
      status.value = before;
      throw error;
    }
  };
  const open = (files: File[]): void => {
    attempt(async () => {
      const panorama = files.find(({ name }) => /\.hdr$/i.test(name));
      const rest = files.filter((file) => file !== panorama);
      if (rest.length > 0) await show(rest, rest.find(({ name }) => /\.gl(b|tf)$/i.test(name))?.name ?? '');
      if (!panorama) return;
      await scene.setEnvironment(panorama);
      skySwitch(true);
    });
  };

  const names = { mirror: 'Mirror', polished: 'Polished', invisible: 'Invisible', water: 'Water' };
  byId('floors', HTMLElement).append(switchOf('Floor', names, 'polished', chooseFloor));
  chooseFloor('polished');
  skySwitch(false);
  byId('animations', HTMLElement).after(modelSnippet(scene, status));
  acceptFileSets(open);
  byId('choose', HTMLButtonElement).addEventListener('click', () => {
    chooseFiles(open);
  });
  byId('save', HTMLButtonElement).addEventListener('click', () => {
    attempt(async () => {
      download(await scene.exportBlob({ width: SAVED_WIDTH }), 'model.png');
    });
  });
  await new Promise<void>((sized) => {
    followSize(canvas, () => {
      scene.render();
      sized();
    });
  });
  await show(sculpture(), 'Gyroscope');
});
