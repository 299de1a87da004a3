import { classOf, objectOf } from '../arguments.js';
import { causedBy, checkSignal, mustBe } from '../error.js';
import { brokeOff, fetchResponse, shortUrl } from '../fetch.js';
import type { LoadingOptions } from './types.js';

export const isUrl = (source: unknown): source is string | URL => /^(String|URL)$/.test(classOf(source));
export const isBlob = (source: unknown): source is Blob => /^(Blob|File)$/.test(classOf(source));

export function checkLoading(options: LoadingOptions): void {
  const { onProgress, signal } = objectOf(options, 'options');
  if (onProgress !== undefined && typeof onProgress !== 'function') throw mustBe('onProgress', 'a function');
  if (signal !== undefined && !/^(Abort|Task)Signal$/.test(classOf(signal))) throw mustBe('signal', 'an AbortSignal');
  checkSignal(signal);
}

export interface Download {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where it came from in the end, after any redirects. */
  url?: string;
}

export async function download(source: string | URL | Blob, options: LoadingOptions): Promise<Download> {
  const { signal, credentials } = options;
  if (!isUrl(source)) {
    const buffer = await source.arrayBuffer().catch((error: unknown) => {
      throw causedBy('load_failed', `${(source as Partial<File>).name ?? 'source'} could not be read`, error);
    });
    checkSignal(signal);
    return { bytes: new Uint8Array(buffer) };
  }
  return receive(await fetchResponse(source, { signal, credentials }), options);
}

export async function receive(response: Response, { onProgress, signal }: LoadingOptions): Promise<Download> {
  const length = Number(response.headers.get('content-length'));
  let received = 0;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  // Not through a Response, for whose aborted stream Firefox logs an error.
  const collector = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      chunks.push(chunk);
      received += chunk.length;
      // A length may be missing, or be that of the compressed file.
      if (received <= length) onProgress?.(received / length);
    },
  });
  await response.body?.pipeTo(collector).catch((error: unknown) => {
    checkSignal(signal);
    throw brokeOff(shortUrl(response.url), error);
  });
  const bytes = new Uint8Array(received);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return { bytes, url: response.url };
}
