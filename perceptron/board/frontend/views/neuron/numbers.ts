// The numbers on the neuron: one wire for each input that there is room for, one for the rest, and one for the bias.

import { Fraction } from "../../model/fraction.ts";
import { weightSign, weightSymbol } from "../../model/weight-path.ts";
import { type Frame, picturedRow } from "../../playback/frame.ts";
import { plural } from "../../text/catalogue.ts";

export interface Wire {
  kind: "feature" | "rest" | "bias";
  symbol: string; // of the input
  name: string;
  weightSymbol: string;
  input: Fraction | null; // null before any row is visited
  weight: Fraction | null; // the one that scored the row
  newWeight: Fraction | null; // null until it has changed
  product: Fraction | null; // null while the result is hidden
  strength: number; // the weight as a share of the largest, from −1 to 1
}

export const isJudged = ({ beat }: Frame) => beat === "judged" || beat === "changing" || beat === "changed";

export function wiresOf(frame: Frame, most: number): Wire[] {
  const { points } = frame.run;
  const { width, names } = points;
  const row = picturedRow(frame);
  const inputs = row === undefined ? null : [...points.typedInput(row), new Fraction(1n)];
  const [old, next, { weights }] = [frame.before.exactWeights, frame.after.exactWeights, frame.before];
  const largest = weights.reduce((size, weight) => Math.max(size, Math.abs(weight)), 0) || 1;
  const productOf = (j: number) => (inputs && !frame.asking ? old[j].times(inputs[j]) : null);

  const wire = (j: number): Wire => {
    const sign = weightSign(points, j);
    const isFeature = j < width;
    return {
      kind: isFeature ? "feature" : "bias",
      symbol: isFeature ? points.symbol(j) : "",
      name: isFeature && points.axisTitle(j) !== names[j] && j < points.dimensions ? names[j] : "",
      weightSymbol: weightSymbol(points, j),
      input: isFeature ? inputs && inputs[j] : new Fraction(BigInt(sign)),
      weight: old[j].scaled(sign),
      newWeight: frame.beat === "changed" && !next[j].equals(old[j]) ? next[j].scaled(sign) : null,
      product: productOf(j),
      strength: (sign * weights[j]) / largest,
    };
  };
  const shown = width < most ? width : most - 2;
  const wires = [...Array(shown).keys(), width].map(wire);
  if (shown === width) return wires;

  const others = (score: Fraction) => wires.reduce((rest, { product }) => rest.minus(product!), score);
  const rest: Wire = {
    kind: "rest",
    symbol: "⋮",
    name: plural("{n} more input", "{n} more inputs", width - shown),
    weightSymbol: "",
    input: null,
    weight: null,
    newWeight: null,
    product: row === undefined || frame.asking ? null : others(frame.before.exactScore(row)),
    strength: 0,
  };
  return wires.toSpliced(shown, 0, rest);
}
