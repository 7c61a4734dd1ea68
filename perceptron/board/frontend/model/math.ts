// Small functions of plain numbers.

const MOST_MULTIPLES = 80;

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** The first of 1, 2, 5 and 10, times a power of ten, that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((multiple) => power * multiple >= least * (1 - 1e-9)) ?? 10);
}

export const roundTo = (value: number, step: number) => Number((Math.round(value / step) * step).toPrecision(15)) + 0;

/** The place of the first entry of an ascending array that is at least `value`. */
export function firstAtLeast(ascending: ArrayLike<number>, value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The multiples of `step` from `low` to `high`. */
export function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step);
  const count = Math.min(MOST_MULTIPLES, Math.floor(high / step) - first + 1);
  return Array.from({ length: count }, (_, k) => roundTo((first + k) * step, step));
}
