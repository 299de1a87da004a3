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
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      // A length may be missing, or be that of the compressed file.
      if (received <= length) onProgress?.(received / length);
      next.enqueue(chunk);
    },
  });
  const buffer = await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch((error: unknown) => {
    checkSignal(signal);
    throw brokeOff(shortUrl(response.url), error);
  });
  return { bytes: new Uint8Array(buffer), url: response.url };
}
