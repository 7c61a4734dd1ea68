// The rule for many classes: each formula in symbols, and in numbers.

import type { ClassModel } from "../../model/classes/class-model.ts";
import { Fraction } from "../../model/fraction.ts";
import type { Moment } from "../../model/moment.ts";
import type { Run } from "../../model/run.ts";
import { tr } from "../../text/catalogue.ts";
import { brief } from "../../text/numbers.ts";
import { added, areShort, equality, factor, letterProduct, MOST_TERMS, named, NO_BREAK } from "../arithmetic.ts";
import { product, split, vector } from "../arithmetic.ts";
import { formula, type Line, prose } from "../narrator.ts";
import { scoreNumbers } from "../perceptron/formulas.ts";
import { marked } from "../terms.ts";

const MOST_CLASSES_IN_FULL = 3;

/** "w(A)" */
const ofClass = (letter: string, { points }: Run, label: number) => `${letter}(${points.shortClassName(label)})`;

export const linesOf = (model: unknown) => (model as ClassModel).lines;

export const isWide = ({ points }: Run) => points.width > MOST_TERMS;

export const scoreOf = ({ run, before }: Moment, row: number, label: number) =>
  marked("s", named(ofClass("s", run, label), linesOf(before)[label].exactScore(row)));

export const scoreSymbols = () =>
  prose(
    tr("Each class has its own {formula}.", {
      formula: [marked("s", "s"), "=", `${marked("w", "w")}·${marked("x", "x")}`, "+", marked("b", "b")].join(NO_BREAK),
    }),
  );

/** The sums are written out for the point's own class and its rival, and for a third if there are no more. */
export function scoreLines(moment: Moment, row: number): Line[] {
  const { run, before } = moment;
  const contest = [run.points.signs[row], (before as ClassModel).rival(row)];
  if (isWide(run)) return [prose(contest.map((label) => scoreOf(moment, row, label)).join(",  "))];
  const labels = [...run.points.classes.keys()];
  const inFull = labels.length <= MOST_CLASSES_IN_FULL && run.points.width <= 2 ? labels : contest;
  const sums = inFull.map((label) => {
    const [sum, result] = scoreNumbers({ ...moment, before: linesOf(before)[label] }, row);
    return formula(
      `${marked("s", ofClass("s", run, label))} ${sum.lead}`,
      `${sum.text} ${result.lead}${NO_BREAK}${result.text}`,
    );
  });
  const others = labels.filter((label) => !inFull.includes(label)).map((label) => scoreOf(moment, row, label));
  return others.length ? [...sums, prose(others.join(",  "))] : sums;
}

export function weightLines({ run, before }: Moment): Line[] {
  return linesOf(before).map(({ exactWeights }, label) => {
    const [w, b] = split(exactWeights);
    return prose(`${marked("w", named(ofClass("w", run, label), ...w))},  ${marked("b", named("b", b))}`);
  });
}

/** "Its class: w + η x, b + η", and the same for the rival. */
export function ruleLines({ learnsBias }: Run): Line[] {
  const [rate, x] = [marked("eta", "η"), marked("x", "x")];
  const step = (term: "w" | "b", sign: number, text: string) =>
    [marked(term, term), "←", marked(term, term), added(sign, marked("step", text))].join(NO_BREAK);
  const rule = (sign: number) =>
    [step("w", sign, letterProduct(rate, x)), ...(learnsBias ? [step("b", sign, rate)] : [])].join(",  ");
  return [prose(tr("Its class: {rule}", { rule: rule(1) })), prose(tr("Its rival: {rule}", { rule: rule(-1) }))];
}

/** The new w and b of a class that has `sign` times the step of one row added. */
export function stepLines({ run, before, after }: Moment, row: number, label: number, sign: number): Line[] {
  const [rate, x] = [Fraction.typed(run.rate), run.points.typedInput(row)];
  const [from, to] = [before, after].map((model) => linesOf(model)[label].exactWeights);
  const inputs = [...x, new Fraction(1n)];

  function worked(term: "w" | "b", first: number, end: number): Line {
    const [old, by, now] = [from, inputs, to].map((values) => values.slice(first, end));
    const operand = term === "w" ? [marked("x", by.length > 1 ? vector(by) : factor(by[0]))] : [];
    const step = added(sign, marked("step", product(marked("eta", brief(rate)), ...operand)));
    const addsUp = now.every((value, j) => value.equals(old[j].plus(rate.times(by[j]).scaled(sign))));
    const relation = equality([old, by, now, [rate]].every(areShort) && addsUp);
    const text = `${marked(term, vector(old))} ${step} ${relation}${NO_BREAK}${marked(term, vector(now))}`;
    return formula(`${marked(term, ofClass(term, run, label))} ←`, text);
  }

  return [
    ...(isWide(run) ? [] : [worked("w", 0, x.length)]),
    ...(run.learnsBias ? [worked("b", x.length, x.length + 1)] : []),
  ];
}
