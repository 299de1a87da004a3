import { causedBy, MirrorwarpError } from './error.js';

/** A data URL can be megabytes long. */
export const shortUrl = (url: string | URL): string => String(url).replace(/^(data:.{40}).+/s, '$1…');

export async function fetchBlob(url: string | URL): Promise<Blob> {
  const unreachable = (error: unknown): never => {
    // Browsers hide from a page which of the two it was.
    const what = `${shortUrl(url)} could not be fetched: the network failed, or its server refuses cross-origin requests (CORS)`;
    throw causedBy('load_failed', what, error);
  };
  const response = await fetch(url).catch(unreachable);
  if (!response.ok) {
    throw new MirrorwarpError(
      'load_failed',
      `${shortUrl(url)} could not be fetched: the server answered ${String(response.status)}`,
    );
  }
  return response.blob().catch(unreachable);
}
