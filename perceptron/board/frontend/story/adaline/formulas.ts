// Adaline's rule in symbols and in numbers. It runs in floats, so "=" is written only where the numbers do add up.

import { Fraction } from "../../model/fraction.ts";
import type { Moment } from "../../model/moment.ts";
import type { Run } from "../../model/run.ts";
import { tr } from "../../text/catalogue.ts";
import { brief } from "../../text/numbers.ts";
import { added, areShort, equality, factor, letterProduct, NO_BREAK, product, quoted } from "../arithmetic.ts";
import { split, vector } from "../arithmetic.ts";
import { formula, type Line, prose } from "../narrator.ts";
import type { Worked } from "../perceptron/formulas.ts";
import { marked } from "../terms.ts";

const operand = (values: Fraction[]) => (values.length === 1 ? factor(values[0]) : vector(values));

/** "y − s" */
export const missSymbols = ({ points: { notation } }: Run) =>
  [marked("y", notation.target), "−", marked("s", notation.score)].join(NO_BREAK);

/** A row's label less its score. */
const missOf = ({ run, before }: Moment, row: number) =>
  Fraction.typed(run.points.signs[row]).minus(before.exactScore(row));

export function missNumbers(moment: Moment, row: number): Line {
  const [score, miss] = [moment.before.exactScore(row), missOf(moment, row)];
  const label = marked("y", brief(Fraction.typed(moment.run.points.signs[row])));
  const difference = `${label} ${added(-1, marked("s", factor(score)))}`;
  const [first, second] = [equality(areShort([score])), equality(areShort([score, miss]))];
  return prose(`${missSymbols(moment.run)} ${first} ${difference} ${second}${NO_BREAK}${brief(miss)}`);
}

/** What the rate multiplies, in symbols: for w, and for the bias. */
export function directionSymbols(run: Run, isBatch: boolean): string[] {
  const each = `${isBatch ? `Σ${NO_BREAK}` : ""}(${missSymbols(run)})`;
  return [letterProduct(each, marked("x", run.points.notation.input)), each];
}

/** The rule for w, and the rule for the bias. They have numbers only once the moment has an update to show. */
export function updateFormulas(moment: Moment): Worked[] {
  const { run, update, asking, before, after, rows } = moment;
  const { notation } = run.points;
  const [rate, isBatch] = [Fraction.typed(run.rate), rows.length > 1];
  const parts = (weights: Fraction[], sign: number) => [split(weights)[0], [split(weights)[1].scaled(sign)]];
  const [from, to] = [before, after].map((model) => parts(model.exactWeights, notation.biasSign));

  function worked(k: number, term: "w" | "b", name: string, sign: number): Worked {
    const plusStep = (text: string) => added(sign, marked("step", text));
    const step = plusStep(letterProduct(marked("eta", notation.rate), directionSymbols(run, isBatch)[k]));
    const symbols = formula(`${marked(term, name)} ←`, `${marked(term, name)} ${step}`);
    if (update === 0 || asking) return { symbols, numbers: [] };

    const [miss, input] = [missOf(moment, rows[0]), term === "w" ? run.points.typedInput(rows[0]) : null];
    const direction = isBatch ? parts(run.direction(update), 1)[k] : (input?.map((x) => x.times(miss)) ?? [miss]);
    const factors = isBatch ? [direction] : input ? [[miss], input] : [[miss]];
    const shown = factors.map((values) => (values === input ? marked("x", operand(values)) : operand(values)));
    const sum = `${marked(term, vector(from[k]))} ${plusStep(product(marked("eta", brief(rate)), ...shown))}`;
    const isInFull = [from[k], [rate], ...factors].every(areShort);
    const addsUp = to[k].every((value, j) => value.equals(from[k][j].plus(rate.times(direction[j]).scaled(sign))));
    const result = formula(equality(isInFull && areShort(to[k]) && addsUp), marked(term, vector(to[k])));
    const inOneLine = formula(equality(isInFull), `${sum} ${result.lead}${NO_BREAK}${result.text}`);
    return { symbols, numbers: to[k].length > 1 ? [formula(equality(isInFull), sum), result] : [inOneLine] };
  }

  const held = tr("{name} stays {bias}", { name: marked("b", notation.biasSymbol), bias: quoted(from[1][0]) });
  return [
    worked(0, "w", "w", 1),
    run.learnsBias ? worked(1, "b", notation.biasSymbol, notation.biasSign) : { symbols: prose(held), numbers: [] },
  ];
}
