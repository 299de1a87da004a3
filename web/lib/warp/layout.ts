// Layouts as JSON. What users saved with a release must open in every later one: see docs/layouts.md.
import { classOf, numbersOf, objectOf, pointsOf, vec2Of } from '../arguments.js';
import { causedBy, MirrorwarpError, mustBe } from '../error.js';
import { encodePng } from '../mirrorwarp.js';
import { blobOf } from '../canvas/export.js';
import type { WarpLayer } from './layer.js';
import type { OpenSource, Picture } from './source.js';
import type { LayerSettings, Layout, LoadOptions, SaveOptions, Source, WarpSettings } from './types.js';

const FORMAT = 'mirrorwarp-layout';
const VERSION = 1;
const LAYOUT_FIELDS = 'format version stage background backdrop layers';
const LAYER_FIELDS =
  'source size name corners mode order sourceCorners fit aspect opacity blend brightness tint mask feather mesh softEdges gamma';

type StageSettings = Pick<WarpSettings, 'stage' | 'background'>;

/** What a layout is loaded into. This file is bundled by itself, so a class that it imported would be a copy. */
export interface LayoutTarget {
  stack(): WarpLayer[];
  open(source: Source): Promise<OpenSource>;
  add(opened: OpenSource, picture: Picture, settings: Partial<LayerSettings>, isBackdrop: boolean): WarpLayer;
  apply(settings: StageSettings): void;
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = () => {
      reject(causedBy('load_failed', 'source could not be read', reader.error));
    };
    // A comma, as in a list of codecs, would end the URL's header.
    reader.readAsDataURL(blob.slice(0, blob.size, blob.type.split(';')[0]));
  });
}

async function pngOf({ image }: Picture): Promise<Blob> {
  // The browser's encoder premultiplies, which would change translucent pixels.
  if (!('data' in image)) return blobOf(await createImageBitmap(image), 'image/png');
  return new Blob([(await encodePng(image)) as Uint8Array<ArrayBuffer>], { type: 'image/png' });
}

async function saveSource(opened: OpenSource, { nameSource }: SaveOptions): Promise<string | null> {
  const { given, file } = opened;
  const name = nameSource?.(given);
  if (name !== undefined) return name;
  const url =
    typeof given === 'string'
      ? given
      : ((given as Partial<URL>).href ?? (given as Partial<HTMLVideoElement>).currentSrc);
  if (url && !url.startsWith('blob:')) return url;
  if (file) return dataUrlOf(file);
  if (opened.watch) return null;
  return dataUrlOf(await opened.read(pngOf));
}

export async function saveLayout(
  stack: WarpLayer[],
  { stage, background }: StageSettings,
  options: SaveOptions,
): Promise<Layout> {
  objectOf(options, 'options');
  const backdrop = stack.find((layer) => layer.isBackdrop);
  const layers = stack
    .filter((layer) => layer !== backdrop)
    .map(async (layer) => ({ ...layer.get(), size: layer.size, source: await saveSource(layer.opened, options) }));
  const [savedLayers, source] = await Promise.all([
    Promise.all(layers),
    backdrop && saveSource(backdrop.opened, options),
  ]);
  return {
    format: FORMAT,
    version: VERSION,
    stage,
    background,
    backdrop: source === undefined ? null : { source },
    layers: savedLayers,
  };
}

/** Puts the path of a part before the field's name in an error about it. An error that names none is its source's. */
function within(path: string, error: unknown): unknown {
  if (!(error instanceof MirrorwarpError)) return error;
  const field = new RegExp(`(?<=^|^the [a-z ]+ (?:of|in) )(${LAYER_FIELDS.replaceAll(' ', '|')})(?=[ .[])`);
  const { message } = error;
  const named = field.test(message) ? message.replace(field, `${path}$1`) : `${path}source: ${message}`;
  return new MirrorwarpError(error.code, named, { cause: error });
}

/** A misspelt field would otherwise fall back to its default without a word. */
function checkFields(part: object, path: string, fields: string): void {
  const unknown = Object.keys(part).find((key) => !fields.split(' ').includes(key));
  if (unknown !== undefined) throw new MirrorwarpError('invalid_argument', `${path}${unknown} is no field of a layout`);
}

async function parse(given: Layout | string | Blob): Promise<Layout> {
  let layout: unknown = given;
  if (typeof given === 'string' || /Blob|File/.test(classOf(given))) {
    try {
      layout = await new Response(given as string).json();
    } catch (error) {
      throw causedBy('damaged_file', 'layout is not JSON in UTF-8', error);
    }
  }
  const { format, version, layers, stage } = objectOf(layout, 'layout') as Partial<Record<string, unknown>>;
  if (format !== FORMAT) throw new MirrorwarpError('unsupported_format', `format must be '${FORMAT}'`);
  if (typeof version === 'number' && version > VERSION) {
    throw new MirrorwarpError(
      'unsupported_format',
      `version ${String(version)} is from a newer mirrorwarp; this one opens version ${String(VERSION)}`,
    );
  }
  if (version !== VERSION) throw mustBe('version', String(VERSION));
  checkFields(layout as Layout, '', LAYOUT_FIELDS);
  if (!Array.isArray(layers)) throw mustBe('layers', 'an array');
  numbersOf(stage, 'stage', 2);
  return layout as Layout;
}

interface Entry {
  path: string;
  source: unknown;
  /** Of the blank picture that stands in for a stream. */
  size: unknown;
  settings: Partial<LayerSettings>;
}

function entriesOf({ layers, backdrop = null, stage }: Omit<Layout, 'backdrop'> & Partial<Layout>): Entry[] {
  const entries = layers.map((layer, i): Entry => {
    const path = `layers[${String(i)}]`;
    const { source, size, ...settings } = objectOf(layer, path);
    checkFields(layer, `${path}.`, LAYER_FIELDS);
    if (layer.mesh) checkFields(objectOf(layer.mesh, `${path}.mesh`), `${path}.mesh.`, 'columns rows points');
    pointsOf(settings.corners, `${path}.corners`, 4);
    return { path: `${path}.`, source, size, settings };
  });
  if (backdrop === null) return entries;
  return [{ path: 'backdrop.', source: objectOf(backdrop, 'backdrop').source, size: stage, settings: {} }, ...entries];
}

async function open(target: LayoutTarget, { source, size }: Entry, { findSource }: LoadOptions): Promise<OpenSource> {
  if (typeof source === 'string' && source) return target.open((await findSource?.(source)) ?? source);
  if (source !== null) throw mustBe('source', 'a URL, a name or null');
  const [width, height] = vec2Of(size, 'size').map((side) => Math.min(Math.max(Math.round(side), 1), 16_384) || 1) as [
    number,
    number,
  ];
  return target.open(new ImageData(width, height));
}

/**
 * All pictures are decoded before anything changes. The new layers are then made in one step, and only when that and
 * `apply` have gone well do the old ones go.
 */
export async function loadLayout(
  target: LayoutTarget,
  given: Layout | string | Blob,
  options: LoadOptions,
): Promise<void> {
  objectOf(options, 'options');
  const layout = await parse(given);
  const ready: [Entry, OpenSource, Picture][] = [];
  const made: WarpLayer[] = [];

  const replaceLayers = (): void => {
    const old = target.stack();
    for (const [{ path, settings }, opened, picture] of ready) {
      try {
        made.push(target.add(opened, picture, settings, path === 'backdrop.'));
      } catch (error) {
        throw within(path, error);
      }
    }
    target.apply({ stage: layout.stage, background: (layout as Partial<Layout>).background ?? 'transparent' });
    for (const layer of old) layer.remove();
  };

  const sources: OpenSource[] = [];
  // A picture is lent only while its callback runs, so each callback goes on to the next.
  const decode = async ([entry, ...rest]: Entry[]): Promise<void> => {
    if (!entry) {
      replaceLayers();
      return;
    }
    const named = (error: unknown): never => {
      throw ready.some(([each]) => each === entry) ? error : within(entry.path, error);
    };
    const opened = await open(target, entry, options).catch(named);
    sources.push(opened);
    await opened
      .read((picture) => {
        ready.push([entry, opened, picture]);
        return decode(rest);
      })
      .catch(named);
  };
  await decode(entriesOf(layout)).catch((error: unknown) => {
    for (const layer of made) layer.remove();
    for (const opened of sources) opened.close?.();
    throw error;
  });
}
