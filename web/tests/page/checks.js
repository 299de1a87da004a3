// Assertions that work in a page as well as in Node.

export function ok(holds, message = 'a check') {
  if (!holds) throw new Error(`Failed: ${message}`);
}

export function equal(actual, expected, message = '') {
  ok(
    JSON.stringify(actual) === JSON.stringify(expected),
    `${message} ${JSON.stringify(actual)} should be ${JSON.stringify(expected)}`,
  );
}

/** For numbers, and arrays of them to any depth. */
export function near(actual, expected, tolerance, message = '') {
  const flat = (value) => (typeof value === 'number' ? [value] : Array.from(value, flat).flat());
  const [a, b] = [flat(actual), flat(expected)];
  ok(
    a.length === b.length && a.every((value, i) => Math.abs(value - b[i]) <= tolerance),
    `${message} ${a} should be within ${tolerance} of ${b}`,
  );
}

export function atMost(actual, limit, message) {
  ok(actual <= limit, `${message} is ${actual}, above ${limit}`);
}

export function atLeast(actual, limit, message) {
  ok(actual >= limit, `${message} is ${actual}, below ${limit}`);
}

/** The call must throw or reject with a MirrorwarpError of this code, whose message holds these words. */
export async function refuses(call, words, code = 'invalid_argument') {
  const error = await (async () => call())().then(
    () => undefined,
    (thrown) => thrown,
  );
  ok(
    error?.name === 'MirrorwarpError' && error.code === code && error.message.includes(words),
    `${call} should give ${code} about "${words}", not ${error?.code} ${error}`,
  );
}

/** A seeded source of numbers between two bounds. */
export function random(seed) {
  let state = seed;
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return low + ((high - low) * ((Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) + 0.5)) / 2 ** 32;
  };
}

export async function frames(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}
