// What the neuron's picture says.

import type { Points } from "../../model/points.ts";
import { type Frame, picturedRow } from "../../playback/frame.ts";
import { paragraph, tr, withSemicolons } from "../../text/catalogue.ts";
import { whole } from "../../text/numbers.ts";
import { MOST_WIRES } from "./layout.ts";
import { equation } from "./parts.ts";
import { isJudged, wiresOf } from "./numbers.ts";

export function headline(frame: Frame): string {
  const { points } = frame.run;
  const row = picturedRow(frame);
  if (row === undefined) return tr("Each input is multiplied by its weight, and the sum picks the class.");
  const [target, output] = [1, -1].map((side) => points.className(side * points.signs[row]));
  const facts = { row: whole(points.numbers[row]), target, output };
  if (!isJudged(frame) && frame.rows.length > 1) return tr("Point {row} goes in, as one of a batch.", facts);
  if (!isJudged(frame)) return tr("Point {row} goes in.", facts);
  if (frame.before.isWrong(row)) return tr("Point {row} is {target}, but the neuron says {output}.", facts);
  if (frame.update === 0) return tr("Point {row} is {target}, and the neuron agrees.", facts);
  if (frame.before.compare(row) === 0) return tr("Point {row} scores exactly 0, which counts as a mistake.", facts);
  return tr("Point {row} is right, but does not clear the margin.", facts);
}

export const caption = ({ notation, scale }: Points) => [
  tr("A thicker wire is a larger weight: blue if positive, orange if negative."),
  tr("{bias} is the weight of an input that never changes.", { bias: notation.biasSymbol }),
  Boolean(scale) && tr("The inputs are standardised."),
];

export function correction({ run, culprits }: Frame): string {
  const { rate, factorSymbol, input } = run.points.notation;
  const facts = { step: `${rate} ${factorSymbol} ${input}`, n: whole(culprits.length) };
  if (culprits.length > 1) return tr("each weight gains {step} from all {n} mistakes", facts);
  return tr("a mistake: each weight gains {step}", facts);
}

export function description(frame: Frame): string {
  const wires = wiresOf(frame, MOST_WIRES).map(({ symbol, name, input, weight, weightSymbol }) => {
    if (!weight) return name;
    return (symbol && input ? `${equation(symbol, input)}, ` : "") + equation(weightSymbol, weight);
  });
  return paragraph(tr("The neuron: {wires}.", { wires: withSemicolons(wires) }), headline(frame));
}
