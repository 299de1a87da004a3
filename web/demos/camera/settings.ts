// Every parameter of the lab's camera, with a control for each.
import type { CameraMath, CameraOptions } from 'mirrorwarp';
import { checkbox, section, slider, switchOf, type SliderRange } from '../shared/controls.js';
import { element } from '../shared/page.js';

type Triple = [number, number, number];

export const defaultSettings = () => ({
  type: 'perspective' as CameraOptions['type'],
  aim: 'target' as 'target' | 'angles',
  position: [3, 2.4, 3.8] as Triple,
  target: [0, 0.4, 0] as Triple,
  up: [0, 1, 0] as Triple,
  angles: [-22, 38, 0] as Triple,
  fov: 40,
  fovAxis: 'vertical' as CameraOptions['fovAxis'],
  height: 3.6,
  aspect: 1.3,
  shift: [0, 0] as [number, number],
  near: 2,
  far: 8,
  infinite: false,
  forward: 'negativeZ' as CameraOptions['forward'],
  reversedDepth: false,
});

export type Settings = ReturnType<typeof defaultSettings>;

export function cameraOptionsOf(
  math: CameraMath,
  { aim, angles, infinite, ...fields }: Settings,
): Partial<CameraOptions> {
  const far = infinite && fields.type === 'perspective' ? Infinity : fields.far;
  if (aim === 'target') return { ...fields, far, view: null };
  const handedness = math.scaling([1, 1, fields.forward === 'positiveZ' ? -1 : 1]);
  const { position, target, up } = math.createCamera().get();
  return {
    ...fields,
    far,
    position,
    target,
    up,
    view: math.multiply(handedness, math.viewFromAngles(angles, fields.position)),
  };
}

export function settingsPanel(settings: Settings, changed: () => void): HTMLElement[] {
  const conditions = new Map<HTMLElement, () => boolean>();
  const refresh = (): void => {
    for (const [control, applies] of conditions) control.hidden = !applies();
  };
  const when = (applies: () => boolean, ...controls: HTMLElement[]): HTMLElement[] => {
    for (const control of controls) conditions.set(control, applies);
    return controls;
  };
  const setter =
    <Name extends keyof Settings>(name: Name) =>
    (value: Settings[Name]): void => {
      settings[name] = value;
      refresh();
      changed();
    };
  const scalar = (label: string, name: 'fov' | 'height' | 'aspect' | 'near' | 'far', range: SliderRange): HTMLElement =>
    slider(label, range, settings[name], setter(name));
  const vector = (label: string, values: number[], range: SliderRange): HTMLElement =>
    element(
      'div',
      {},
      ...values.map((value, axis) =>
        slider(`${label} ${'xyz'.charAt(axis)}`, range, value, (moved) => {
          values[axis] = moved;
          changed();
        }),
      ),
    );
  const perspective = (): boolean => settings.type === 'perspective';

  const panel = [
    switchOf('Camera', { perspective: 'Perspective', orthographic: 'Orthographic' }, settings.type, setter('type')),
    section(
      'Lens',
      true,
      ...when(
        perspective,
        scalar('Field of view', 'fov', [10, 120, 1]),
        switchOf(
          'Measured',
          { vertical: 'Vertically', horizontal: 'Horizontally' },
          settings.fovAxis,
          setter('fovAxis'),
        ),
      ),
      ...when(() => !perspective(), scalar('Height', 'height', [1, 8, 0.1])),
      scalar('Aspect', 'aspect', [0.5, 2.4, 0.05]),
      vector('Shift', settings.shift, [-0.5, 0.5, 0.01]),
      scalar('Near', 'near', [0.2, 8, 0.1]),
      ...when(() => !(perspective() && settings.infinite), scalar('Far', 'far', [1, 14, 0.1])),
      ...when(perspective, checkbox('Infinite far plane', settings.infinite, setter('infinite'))),
    ),
    section(
      'Pose',
      true,
      vector('Position', settings.position, [-6, 6, 0.1]),
      switchOf('Aimed by', { target: 'Target and up', angles: 'Three angles' }, settings.aim, setter('aim')),
      ...when(
        () => settings.aim === 'target',
        vector('Target', settings.target, [-3, 3, 0.1]),
        vector('Up', settings.up, [-1, 1, 0.05]),
      ),
      ...when(() => settings.aim === 'angles', vector('Angle', settings.angles, [-180, 180, 1])),
    ),
    section(
      'Conventions',
      true,
      switchOf('Looks down', { negativeZ: '−Z', positiveZ: '+Z' }, settings.forward, setter('forward')),
      checkbox('Reversed depth', settings.reversedDepth, setter('reversedDepth')),
    ),
  ];
  refresh();
  return panel;
}
