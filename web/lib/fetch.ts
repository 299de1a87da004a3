import { causedBy, checkSignal, MirrorwarpError } from './error.js';

export interface Requesting {
  signal?: AbortSignal;
  credentials?: RequestCredentials;
}

/** A data URL can be megabytes long. */
export const shortUrl = (url: string | URL): string => String(url).replace(/^(data:.{40}).+/s, '$1…');

const failure = (url: string | URL, why: string): string => `${shortUrl(url)} could not be fetched: ${why}`;

export async function fetchResponse(url: string | URL, request?: Requesting): Promise<Response> {
  const response = await fetch(url, request).catch(async (error: unknown) => {
    checkSignal(request?.signal);
    // Browsers hide a cross-origin refusal from the page, but a request that asks to read nothing then gets through.
    const refused = await fetch(url, { method: 'HEAD', mode: 'no-cors' }).then(
      () => true,
      () => false,
    );
    throw causedBy(
      'load_failed',
      failure(url, refused ? 'its server does not allow cross-origin use (CORS)' : 'it cannot be reached'),
      error,
    );
  });
  if (!response.ok)
    throw new MirrorwarpError('load_failed', failure(url, `the server answered ${String(response.status)}`));
  return response;
}

export const brokeOff = (url: string, error: unknown): MirrorwarpError =>
  causedBy('load_failed', failure(url, 'the download broke off'), error);

export function bodyOf(response: Response): Promise<Blob> {
  return response.blob().catch((error: unknown) => {
    throw brokeOff(response.url, error);
  });
}
