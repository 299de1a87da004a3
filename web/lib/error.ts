export type ErrorCode =
  | 'invalid_argument'
  | 'disposed'
  | 'unsupported_format'
  | 'damaged_file'
  | 'limit_exceeded'
  | 'out_of_memory'
  | 'webgl_failed'
  | 'load_failed'
  | 'aborted';

/** Every failure. A call that fails has changed nothing. */
export class MirrorwarpError extends Error {
  override readonly name = 'MirrorwarpError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function mustBe(name: string, expected: string): MirrorwarpError {
  return new MirrorwarpError('invalid_argument', `${name} must be ${expected}`);
}

/** Says what failed, and adds the browser's own words for why. */
export function causedBy(code: ErrorCode, what: string, cause: unknown): MirrorwarpError {
  return new MirrorwarpError(code, `${what}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
}

export function checkSignal(signal?: AbortSignal): void {
  if (signal?.aborted) throw causedBy('aborted', 'the call was aborted', signal.reason);
}

/** For a dynamic import that failed. */
export function missing(error: unknown): never {
  throw causedBy('load_failed', 'a part of mirrorwarp could not be loaded', error);
}
