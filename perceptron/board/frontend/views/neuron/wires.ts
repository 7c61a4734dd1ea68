// The left half of the neuron: each input, its weight, and the wire that carries their product to the sum.

import type { Frame } from "../../playback/frame.ts";
import { tr } from "../../text/catalogue.ts";
import type { Term } from "../../text/notation.ts";
import { brief } from "../../text/numbers.ts";
import { signInk } from "../../widgets/theme.js";
import { circle, roundedBox } from "../drawing.ts";
import type { Surface } from "../surface.js";
import { SUM_RADIUS, TITLE_RISE, type Layout } from "./layout.ts";
import { drawNode, drawTitle, equation, wireShape, writeWithin } from "./parts.ts";
import type { Wire } from "./numbers.ts";

const [INPUT_WIDTH, WEIGHT_WIDTH, REST_WIDTH] = [62, 104, 146];

export function drawWires(surface: Surface, frame: Frame, layout: Layout, wires: Wire[], highlight: Term | null): void {
  const { theme } = surface;
  const left = layout.input - INPUT_WIDTH / 2;
  drawTitle(surface, tr("inputs"), layout.input, layout.levels[0] - TITLE_RISE);
  drawTitle(surface, tr("weights"), layout.weight, layout.levels[0] - TITLE_RISE);
  wires.forEach((wire, k) => {
    const y = layout.levels[k];
    const start = wire.kind === "rest" ? Math.min(left + REST_WIDTH, layout.bend) : layout.input;
    const { path, along } = wireShape([start, y], layout.bend, [layout.sum - SUM_RADIUS + 4, layout.middle]);
    if (wire.strength === 0) surface.stroke(path, theme.muted, 1.2, [2, 5]);
    else surface.stroke(path, signInk(theme, wire.strength), 1.5 + 4.5 * Math.abs(wire.strength));
    if (frame.beat === "scored") surface.fill(circle(along(frame.ringGrowth), 7), theme.accent);
    if (wire.product && layout.hasProducts) {
      const beside = [layout.weight + WEIGHT_WIDTH / 2 + 33, y + (y > layout.middle ? 16 : -15)];
      writeWithin(surface, brief(wire.product), beside, 58, 14, theme.muted, 400);
    }
    surface.write(wire.symbol, left - 6, y, { ink: theme.ink, size: wire.symbol.length > 3 ? 12 : 16, align: "right" });
    if (wire.kind === "rest") return void surface.write(wire.name, left + 4, y, { size: 14, room: REST_WIDTH - 8 });
    surface.write(wire.name, left - 27, y - 26, { size: 12, room: layout.weight - WEIGHT_WIDTH / 2 - left + 23 });
    drawInput(surface, wire, layout.input, y, highlight);
    drawWeight(surface, wire, layout.weight, y, highlight);
  });
}

function drawInput(surface: Surface, { kind, input }: Wire, x: number, y: number, highlight: Term | null): void {
  const { paper, raised, ink, muted, edge } = surface.theme;
  const shape = roundedBox([x, y], INPUT_WIDTH, 34, 17);
  if (kind === "bias") drawNode(surface, shape, edge, false, raised);
  else drawNode(surface, shape, ink, highlight === "x", paper);
  if (input) writeWithin(surface, brief(input), [x, y], INPUT_WIDTH - 10, 15, kind === "bias" ? muted : ink);
}

function drawWeight(surface: Surface, wire: Wire, x: number, y: number, highlight: Term | null): void {
  const { ink, accent, edge } = surface.theme;
  const { kind, weightSymbol, weight, newWeight } = wire;
  const isLit = highlight === (kind === "bias" ? "b" : "w") || (highlight === "step" && newWeight !== null);
  const room = WEIGHT_WIDTH - 10;
  drawNode(surface, roundedBox([x, y], WEIGHT_WIDTH, newWeight ? 50 : 32), newWeight ? accent : edge, isLit);
  writeWithin(surface, equation(weightSymbol, weight!), [x, newWeight ? y - 10 : y], room, 15, ink);
  if (newWeight) writeWithin(surface, `→ ${brief(newWeight)}`, [x, y + 11], room, 15, accent);
}
