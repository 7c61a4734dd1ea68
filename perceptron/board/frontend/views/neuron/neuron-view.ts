// The perceptron as a neuron, with one point's numbers flowing through it from left to right.

import type { Run } from "../../model/run.ts";
import { type Frame, picturedRow } from "../../playback/frame.ts";
import { tr } from "../../text/catalogue.ts";
import { classInk } from "../../widgets/theme.js";
import { drawCaption, drawHeadline } from "../captions.ts";
import { circle, drawArrow, glow } from "../drawing.ts";
import { polyline, type Surface } from "../surface.js";
import type { PanelState, RunView } from "../view.ts";
import { SMALLEST, SUM_RADIUS, TITLE_RISE, layOut, wiresThatFit, type Layout } from "./layout.ts";
import { isJudged, wiresOf } from "./numbers.ts";
import { STEP_SIDE, drawNode, drawStep, drawTitle, equation, writeWithin } from "./parts.ts";
import { drawWires } from "./wires.ts";
import { caption, correction, description, headline } from "./words.ts";

const HEADLINE_HEIGHT = 28;
const OUTPUT_RADIUS = 27;

export class NeuronView implements RunView {
  describe = description;

  constructor(
    private readonly panel: PanelState,
    readonly run: Run,
  ) {}

  draw(surface: Surface, frame: Frame): void {
    const room = drawCaption(surface, caption(this.run.points)) - HEADLINE_HEIGHT;
    const scale = Math.min(1, surface.width / SMALLEST.width, room / SMALLEST.height);
    const wires = wiresOf(frame, wiresThatFit(room / scale));
    const layout = layOut(surface.width / scale, room / scale, wires.length);
    drawHeadline(surface, headline(frame));
    surface.context.save();
    surface.context.transform(scale, 0, 0, scale, 0, HEADLINE_HEIGHT);
    drawWires(surface, frame, layout, wires, this.panel.highlight);
    this.drawSum(surface, frame, layout);
    this.drawOutput(surface, frame, layout);
    if (frame.update > 0 && isJudged(frame)) this.drawCorrection(surface, frame, layout);
    surface.context.restore();
  }

  private drawSum(surface: Surface, frame: Frame, { sum, step, middle }: Layout): void {
    const { ink } = surface.theme;
    const [row, s] = [picturedRow(frame), this.run.points.notation.score];
    drawTitle(surface, tr("sum"), sum, middle - TITLE_RISE);
    drawArrow(surface, [sum, middle], [step - STEP_SIDE / 2 - 1, middle], ink, 2);
    drawNode(surface, circle([sum, middle], SUM_RADIUS), ink, this.panel.highlight === "s");
    surface.write("Σ", sum, middle + 1, { ink, size: 28, align: "center" });
    const score = row === undefined ? s : frame.asking ? `${s} = ?` : equation(s, frame.before.exactScore(row));
    writeWithin(surface, score, [sum + 14, middle + 52], 110, 16, ink);
  }

  /** The step function, what it gives, and what it should have given. */
  private drawOutput(surface: Surface, frame: Frame, { step, output, middle }: Layout): void {
    const { theme } = surface;
    const { notation, signs } = this.run.points;
    const row = picturedRow(frame);
    const answer = row !== undefined && isJudged(frame) ? frame.before.predict(row) : 0;
    const [ink, at] = [answer ? classInk(theme, answer) : theme.ink, [output, middle]];
    drawTitle(surface, tr("threshold"), step, middle - TITLE_RISE);
    drawTitle(surface, tr("output"), output, middle - TITLE_RISE);
    drawArrow(surface, [step, middle], [output - OUTPUT_RADIUS - 1, middle], theme.ink, 2);
    drawStep(surface, [step, middle], notation, answer ? frame.before.compare(row!) : null, answer);
    drawNode(surface, circle(at, OUTPUT_RADIUS), ink, this.panel.highlight === "o", answer ? ink : theme.paper);
    const shown = answer ? notation.label(answer) : row === undefined ? notation.output : "?";
    writeWithin(surface, shown, at, 44, 20, answer ? theme.paper : theme.muted, 700);
    if (row === undefined) return;

    const target = `${notation.target} = ${notation.label(signs[row])}`;
    if (this.panel.highlight === "y") glow(surface, polyline([-20, 20].map((dx) => [output + dx, middle + 70])), 26);
    drawTitle(surface, tr("should be"), output, middle + 50);
    writeWithin(surface, target, [output, middle + 70], 70, 16, classInk(theme, signs[row]));
  }

  /** After a mistake, the way back from the output to the weights. */
  private drawCorrection(surface: Surface, frame: Frame, { output, weight, middle, bottom, levels }: Layout): void {
    const { accent } = surface.theme;
    const lowest = levels.at(-1)!;
    const path = polyline([[output, middle + 88]]);
    path.arcTo(output, bottom, weight, bottom, 14);
    path.arcTo(weight, bottom, weight, lowest, 14);
    if (this.panel.highlight === "step" || this.panel.highlight === "eta") glow(surface, path);
    surface.stroke(path, accent, 2, [5, 6]);
    drawArrow(surface, [weight, bottom - 12], [weight, lowest + 28], accent, 2);
    writeWithin(surface, correction(frame), [(weight + output) / 2, bottom + 15], output - weight, 14, accent);
  }
}
