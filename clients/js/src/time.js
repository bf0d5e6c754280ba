// Times are seconds, on a clock that never jumps.

export const now = () => performance.now() / 1000;

/** @param {number} seconds */
export const after = (seconds) => now() + seconds;

/** @param {number} seconds */
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/**
 * @param {number} longest
 * @returns {Generator<number, never>}
 */
export function* pauses(longest) {
  for (let pause = 0.25; ; pause = Math.min(pause * 2, longest)) yield pause * (1 + Math.random()) / 2;
}

/** @param {string} retryAfter Seconds, or an HTTP date. */
export function secondsAsked(retryAfter) {
  if (/^\d+(\.\d+)?$/.test(retryAfter)) return Number(retryAfter);
  return Math.max((Date.parse(retryAfter) - Date.now()) / 1000 || 0, 0);
}
