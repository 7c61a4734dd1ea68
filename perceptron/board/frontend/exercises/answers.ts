// Reading an answer, and comparing it with those that Python worked out.

import { Fraction } from "../model/fraction.ts";
import type { ExerciseFields, SlipFields } from "../payload/shape.generated.ts";
import { tr } from "../text/catalogue.ts";

export interface Mark {
  isRight: boolean;
  hint: string;
}

const DECIMAL = /^([+-]?)(?=[.,]?\d)(\d{0,30})(?:[.,](\d{0,30}))?$/;
const ROUNDING = new Fraction(1n, 100n);

function decimal(text: string): Fraction | null {
  const [, sign, whole, decimals = ""] = DECIMAL.exec(text.trim().replace(/^([+-])\s+/, "$1")) ?? [];
  return sign === undefined ? null : new Fraction(BigInt(sign + whole + decimals)).shifted(-decimals.length);
}

/** Exactly the number that was typed, such as −1.5, 1,5 or -3/2, or null if it is not one. */
export function parseNumber(text: string): Fraction | null {
  if (/[²³¹⁰-₉]|\d[¼-¾⅐-⅞]/.test(text)) return null; // Normalising would turn 2² into 22, and 1½ into 11/2.
  const plain = text.normalize("NFKC").replace(/[−–—]/g, "-").replaceAll("。", ".");
  const [above, below = new Fraction(1n), ...more] = plain.split(/[/⁄]/).map(decimal);
  if (!above || !below?.sign || more.length) return null;
  return above.times(new Fraction(below.denominator, below.size.numerator)).scaled(below.sign);
}

const exact = (text: string) => parseNumber(text) as Fraction;

const fits = (given: Fraction[], values: SlipFields["values"]) =>
  values.every((value, k) => value === null || given[k].equals(exact(value)));

function wrong(exercise: ExerciseFields, given: Fraction[]): Mark {
  return { isRight: false, hint: exercise.slips.find(({ values }) => fits(given, values))?.hint ?? exercise.hint };
}

/** For the blanks' numbers, or the place of the chosen option. */
export function markNumbers(exercise: ExerciseFields, given: Fraction[]): Mark {
  if (fits(given, exercise.answer)) return { isRight: true, hint: "" };
  const isSlip = exercise.slips.some(({ values }) => !values.includes(null) && fits(given, values));
  const isNear = exercise.answer.every((value, k) => given[k].minus(exact(value)).size.minus(ROUNDING).sign < 0);
  if (isSlip || !isNear) return wrong(exercise, given);
  return { isRight: false, hint: tr("Very close. Give the exact number, as a fraction if need be.") };
}

/** `leads` has the sign of y·s for each point. */
export function markLine(exercise: ExerciseFields, leads: number[]): Mark {
  if (leads.every((lead) => lead > 0)) return { isRight: true, hint: "" };
  const counts = [-1, 0, 1].map((sign) => new Fraction(BigInt(leads.filter((lead) => lead === sign).length)));
  return wrong(exercise, counts);
}
