// Reads a .glb or .gltf with glTF-Transform.
import { Logger, PlatformIO, type Document, type GLTF } from '@gltf-transform/core';
import { causedBy, checkSignal, MirrorwarpError, missing } from '../error.js';
import { download } from '../scene/download.js';
import type { LoadingOptions, ModelSource } from '../scene/types.js';
import { checkGltf, damaged } from './check.js';
import { filesOf } from './files.js';

export interface Gltf {
  /** The node tree is read from here, since the document would mend a cycle without a word. */
  json: GLTF.IGLTF;
  document: Document;
}

/** Hands the library a main file that is already here, and asks `fetchOther` for the rest. */
class Reader extends PlatformIO {
  readonly #main: Uint8Array<ArrayBuffer>;
  readonly #fetchOther: (uri: string) => Promise<Uint8Array<ArrayBuffer>>;

  constructor(main: Uint8Array<ArrayBuffer>, fetchOther: (uri: string) => Promise<Uint8Array<ArrayBuffer>>) {
    super();
    this.#main = main;
    this.#fetchOther = fetchOther;
    this.setLogger(new Logger(Logger.Verbosity.SILENT));
  }

  // The library's signature also allows for text, which it never asks for.
  protected readURI(uri: string): Promise<never> {
    return (uri ? this.#fetchOther(uri) : Promise.resolve(this.#main)) as Promise<never>;
  }

  protected resolve(_base: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

function checkStart(bytes: Uint8Array): void {
  const start = new TextDecoder().decode(bytes.subarray(0, 256));
  if (/^\s*\{/.test(start)) return;
  if (!start.startsWith('glTF')) throw new MirrorwarpError('unsupported_format', 'source is not a .glb or .gltf file');
  const [, version, length = Infinity] = bytes.length < 20 ? [] : new Uint32Array(bytes.buffer, 0, 3);
  if (bytes.length < length) throw damaged(`the model is truncated: it ends after ${String(bytes.length)} bytes`);
  if (version !== 2) throw new MirrorwarpError('unsupported_format', 'source must be glTF 2.0');
}

async function parse(reader: Reader): Promise<Gltf> {
  const parsed = await reader.readAsJSON('');
  const { json } = parsed;
  if (!(json as Partial<GLTF.IGLTF>).asset?.version.startsWith('2.')) {
    throw new MirrorwarpError('unsupported_format', 'source must be glTF 2.0');
  }
  json.asset.version = '2.0';
  if (json.extensionsUsed?.length || json.extensionsRequired?.length) {
    await (await import('./extensions.js').catch(missing)).addExtensions(reader, json);
  }
  checkGltf(parsed);
  return { json, document: await reader.readJSON(parsed) };
}

export async function readGltf(source: ModelSource, options: LoadingOptions): Promise<Gltf> {
  const { signal, onProgress } = options;
  const files = filesOf(source);
  // Which files there are is known only once the first is here. A .gltf's is mostly the smallest.
  const firstShare = /\.gltf($|[?#])/i.test(files.main instanceof Blob ? '.gltf' : String(files.main)) ? 0.05 : 0.95;
  const { bytes, url } = await download(files.main, {
    ...options,
    onProgress: (done) => onProgress?.(firstShare * done),
  });
  checkStart(bytes);

  const others: number[] = [];
  const fetchOther = async (uri: string): Promise<Uint8Array<ArrayBuffer>> => {
    const index = others.push(0) - 1;
    const report = (done: number): void => {
      others[index] = done;
      onProgress?.(firstShare + ((1 - firstShare) * others.reduce((sum, each) => sum + each)) / others.length);
    };
    const other = await download(files.find(uri, url), { ...options, onProgress: report });
    report(1);
    return other.bytes;
  };
  try {
    return await parse(new Reader(bytes, fetchOther));
  } catch (error) {
    checkSignal(signal);
    throw error instanceof MirrorwarpError
      ? error
      : causedBy('damaged_file', 'the model is truncated or damaged', error);
  }
}
