// @ts-check
// A throw's last face, tapped again at once, is a double tap or the next throw's first die. Only the taps that follow
// can tell: they have to come out as whole throws. Where both readings do, a throw ends at the longer gap.

/** @typedef {{face: number, gap: number}} Tap `gap` is the time since the tap before it, in milliseconds. */
/** @typedef {{throws: number[][], rest: number[], cost: number}} Reading `rest` makes no whole throw. */

const UNEVEN_MS = 100; // by which the gaps of a steady hand differ
const TRIPLE_TAP = 1e4;
const LEFT_OVER = 1e7;

/**
 * @param {Tap[]} taps the first of which repeats the last face of the throw before
 * @param {number} dice in a throw
 * @returns {Reading}
 */
export function withoutDoubleTaps(taps, dice) {
  const faces = taps.map(({ face }) => face);
  const repeats = (/** @type {number} */ at) => at < taps.length && (at === 0 || faces[at] === faces[at - 1]);

  /** @type {Reading[]} the best from each tap on, if a throw has just ended before it */
  const from = [];
  /** @type {(at: number) => Reading} */
  function counting(at) {
    if (at + dice > taps.length) return { throws: [], rest: faces.slice(at), cost: at < taps.length ? LEFT_OVER : 0 };
    return { ...from[at + dice], throws: [faces.slice(at, at + dice), ...from[at + dice].throws] };
  }
  for (let at = taps.length; at >= 0; at--) {
    const readings = [counting(at)];
    if (repeats(at)) {
      const cost = at + 1 < taps.length ? taps[at].gap + UNEVEN_MS - taps[at + 1].gap : -1;
      readings.push(dearer(counting(at + 1), cost), dearer(from[at + 1], TRIPLE_TAP));
    }
    from[at] = readings.reduce((best, each) => (each.cost < best.cost ? each : best));
  }
  return from[0];
}

/** @type {(reading: Reading, by: number) => Reading} */
const dearer = (reading, by) => ({ ...reading, cost: reading.cost + by });
