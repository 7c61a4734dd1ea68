// Numbers, vectors and sums as on a blackboard. "=" is written only where it is exactly true of the numbers shown.

import { Fraction } from "../model/fraction.ts";
import type { LinearModel } from "../model/linear-model.ts";
import { tr } from "../text/catalogue.ts";
import { brief, isShort } from "../text/numbers.ts";

export const MOST_TERMS = 6;
export const NO_BREAK = "\u00a0";

/** The items of a list that are written out. Null stands for those left out of a long one. */
const abridged = <T>(items: T[]) =>
  items.length > MOST_TERMS ? [items[0], items[1], null, ...items.slice(-1)] : items;
export const areShort = (values: Fraction[]) => abridged(values).every((value) => value === null || isShort(value));
export const equality = (isExact: boolean) => (isExact ? "=" : "≈");
export const factor = (value: Fraction) => (value.sign < 0 ? `(${brief(value)})` : brief(value));

export function vector(values: Fraction[]): string {
  const parts = abridged(values).map((value) => (value ? brief(value) : "…"));
  return parts.length === 1 ? parts[0] : `(${parts.join(parts.length > 3 ? ", " : `,${NO_BREAK}`)})`;
}

/** "w = (1, 2)", or "b ≈ 0.3333". */
export const named = (name: string, ...values: Fraction[]) =>
  [name, equality(areShort(values)), vector(values)].join(NO_BREAK);

/** A number for a sentence, marked if it is rounded. */
export const quoted = (value: Fraction) => (isShort(value) ? brief(value) : `≈${NO_BREAK}${brief(value)}`);

/** "0.1 × (−1)". A raised dot would look like a decimal point. */
export const product = (...factors: string[]) => factors.join(`${NO_BREAK}×${NO_BREAK}`);

/** "η y x". Letters stand side by side as in books, where × would be mistaken for the letter x. */
export const letterProduct = (...letters: string[]) => letters.join(NO_BREAK);

/** "3 × 1 − 2 × 4". `term` writes the size of coefficient j with what it multiplies. */
export function sumOf(coefficients: Fraction[], term: (size: string, j: number) => string): string {
  const parts = abridged([...coefficients.keys()]).map((j) =>
    j === null ? `+${NO_BREAK}…` : added(coefficients[j].sign, term(brief(coefficients[j].size), j)),
  );
  return (parts[0][0] === "−" ? "−" : "") + parts.join(" ").slice(2);
}

/** "+ 3" or "− 3". */
export const added = (sign: number, text: string) => `${sign < 0 ? "−" : "+"}${NO_BREAK}${text}`;

export function split(weights: Fraction[]): [w: Fraction[], b: Fraction] {
  return [weights.slice(0, -1), weights[weights.length - 1]];
}

/** The boundary, in the file's own units. Undoing standardisation rounds, so that is never exact. */
export function equationOf(model: LinearModel): string {
  if (model.isFlat) return tr("none, since w = 0");
  const { points } = model;
  const { scale } = points;
  const [w, b] = split(scale ? Array.from(model.ownWeights, Fraction.typed) : model.exactWeights);
  const used = [...w.keys()].filter((j) => w[j].sign);
  const coefficients = used.map((j) => w[j]);
  const sum = sumOf(coefficients, (size, k) => (size === "1" ? "" : size) + points.symbol(used[k]));
  return [
    b.sign ? `${sum} ${added(b.sign, brief(b.size))}` : sum,
    equality(!scale && areShort(coefficients) && isShort(b)),
    0,
  ].join(NO_BREAK);
}

/** "w = (1, 2),  b = 3", or with θ = −3 where the book keeps a threshold. */
export function weightsLine(model: LinearModel): string {
  const [[w, b], { biasSymbol, biasSign }] = [split(model.exactWeights), model.points.notation];
  return `${named("w", ...w)},  ${named(biasSymbol, b.scaled(biasSign))}`;
}
