// Finds a model's main file, and those that it refers to.
import { MirrorwarpError, mustBe } from '../error.js';
import { isBlob, isUrl } from '../scene/download.js';
import type { ModelSource } from '../scene/types.js';

export interface ModelFiles {
  main: string | URL | Blob;
  /** `base` is the URL that the main file came from, if it had one. */
  find(uri: string, base: string | undefined): URL | Blob;
}

/** Exporters write backslashes, and file systems differ in letter case and in how they store accents. */
const stepsOf = (path: string): string[] => path.normalize().toLowerCase().split(/[\\/]/).reverse();
const pathOf = (file: Partial<File>): string => [file.webkitRelativePath, file.name].find(Boolean) ?? '';

function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri; // A percent sign that the exporter did not escape.
  }
}

/** The file whose path ends most like the URI. */
function findAmong(files: Blob[], uri: string): Blob {
  const likeness = files.map((file) => {
    const own = stepsOf(pathOf(file));
    const shared = (wanted: string): number => [...stepsOf(wanted), null].findIndex((step, i) => step !== own[i]);
    return Math.max(shared(uri), shared(unescaped(uri)));
  });
  const best = Math.max(...likeness);
  const [found, another] = files.filter((_, i) => best > 0 && likeness[i] === best);
  if (found && !another) return found;
  const why = found ? 'and several files have that name' : 'which is missing: give it together with the model';
  throw new MirrorwarpError('load_failed', `the model needs ${unescaped(uri)}, ${why}`);
}

export function filesOf(source: ModelSource): ModelFiles {
  if (isUrl(source)) {
    return {
      main: source,
      find(uri, base) {
        // Under a blob: or data: URL, there is nothing for a relative one to be beside.
        return URL.canParse(uri, base) ? new URL(uri, base) : findAmong([], uri);
      },
    };
  }
  const files = isBlob(source) ? [source] : Array.from(Object(source) as ArrayLike<Blob>);
  if (files.length === 0 || !files.every(isBlob)) throw mustBe('source', 'a URL, a Blob or a list of files');

  // An archive made on a Mac has a "._" file beside each real one.
  const models = files.filter((file) => /^(?!\._).*\.gl(b|tf)$/.test(stepsOf(pathOf(file))[0] ?? ''));
  const [main, another] = files.length === 1 ? files : models;
  if (!main || another) {
    throw mustBe(
      'source',
      `files with one .gltf or .glb among them, but has ${models.map(pathOf).join(' and ') || 'none'}`,
    );
  }
  return { main, find: (uri) => findAmong(files, uri) };
}
