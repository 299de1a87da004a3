import { causedBy, mustBe } from '../error.js';
import type { Source } from './types.js';
import type { OpenSource, Picture } from './source.js';

/** It would never give a frame, or an error, and every later layer would wait for it. */
function isEmpty({ networkState, srcObject }: HTMLVideoElement): boolean {
  const tracks = (srcObject as Partial<MediaStream> | null)?.getVideoTracks?.();
  return tracks ? tracks.every((track) => track.readyState === 'ended') : networkState === 0;
}

function firstFrame(video: HTMLVideoElement): Promise<void> {
  return new Promise((resolve, reject) => {
    const listening = new AbortController();
    const check = (): void => {
      if (video.error) {
        reject(
          causedBy('unsupported_format', 'source is no video that this browser can load and play', video.error.message),
        );
      } else if (isEmpty(video)) {
        reject(mustBe('source', 'a video with something to play, or a stream with a live video track'));
      } else if (video.readyState < video.HAVE_CURRENT_DATA) {
        return;
      } else if (video.videoWidth > 0) {
        resolve();
      } else {
        reject(causedBy('unsupported_format', 'source has no picture', 'it is only sound'));
      }
      listening.abort();
    };
    for (const type of ['loadeddata', 'canplay', 'error'])
      video.addEventListener(type, check, { signal: listening.signal });
    check();
  });
}

/** Undefined if it has none, or one that may not be read. Uploading the element then says which. */
function frameOf(video: HTMLVideoElement): VideoFrame | undefined {
  try {
    return new VideoFrame(video);
  } catch {
    return undefined;
  }
}

/** The caller's own element, which it plays and pauses. */
export async function openVideo(
  video: HTMLVideoElement,
  given: Source = video,
  release?: () => void,
): Promise<OpenSource> {
  await firstFrame(video).catch((error: unknown) => {
    release?.();
    throw error;
  });
  let request = 0;
  let frame: VideoFrame | undefined;
  const now = (): Picture => {
    frame?.close();
    frame = frameOf(video);
    const hasAlpha = frame?.format?.includes('A');
    // Firefox darkens a translucent stream that is uploaded from its element. All else goes by the element, which
    // turns a rotated video upright in every browser.
    const image = frame && hasAlpha && video.srcObject ? frame : video;
    if (image !== frame) frame?.close();
    return { image, width: video.videoWidth, height: video.videoHeight, opaque: hasAlpha === false };
  };
  return {
    given,
    video,
    now,
    read: (use) => Promise.resolve().then(() => use(now())),
    watch(onFrame) {
      const next = (): void => {
        request = video.requestVideoFrameCallback(() => {
          next();
          onFrame();
        });
      };
      next();
    },
    close() {
      video.cancelVideoFrameCallback(request);
      frame?.close();
      release?.();
    },
  };
}

/** Plays a stream, a file or a URL in an element of our own, silently and in a loop. */
export function playVideo(media: MediaStream | Blob | string, given: Source): Promise<OpenSource> {
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    loop: true,
    playsInline: true,
    crossOrigin: 'anonymous',
  });
  const fileUrl = typeof media === 'object' && 'size' in media ? URL.createObjectURL(media) : '';
  if (fileUrl || typeof media === 'string') video.src = fileUrl || (media as string);
  else video.srcObject = media;
  video.play().catch(() => undefined); // A failure also shows as the element's error, which says more.
  return openVideo(video, given, () => {
    video.srcObject = null;
    video.removeAttribute('src');
    video.load();
    URL.revokeObjectURL(fileUrl);
  });
}
