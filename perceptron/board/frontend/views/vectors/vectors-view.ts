// An update as arrows from the origin: the old w, the step tip to tail with it, and the new w.

import { clamp } from "../../model/math.ts";
import type { Run } from "../../model/run.ts";
import { moved, rangesOf, unit, type Vector } from "../../model/vectors.ts";
import { WeightPath, weightSymbol } from "../../model/weight-path.ts";
import type { Frame } from "../../playback/frame.ts";
import { paragraph, tr } from "../../text/catalogue.ts";
import { drawAxes, layOutAxes } from "../axes.js";
import { drawCaption, drawHeadline } from "../captions.ts";
import { Labels } from "../drawing.ts";
import type { Surface } from "../surface.js";
import type { PanelState, RunView } from "../view.ts";
import { Viewport } from "../viewport.js";
import { drawTriangle } from "./arrows.ts";
import { BIAS_LINE_HEIGHT, drawBiasLine } from "./bias-line.ts";
import { drawnInput, drawnPart, flattened, type Triangle } from "./triangle.ts";
import { caption, headline, lacksBias } from "./words.ts";

const PROBES = 24;
const [SMALL, FILL] = [0.3, 0.8]; // shares of the plot: what counts as a small arrow, and what a close-up fills
const MOST_ZOOM = 30;

export class VectorsView implements RunView {
  private readonly path: WeightPath;
  private biasReach: number;
  private fitted?: { ranges: Vector[]; biasSign: number };
  private restingZoom = 1;

  constructor(
    private readonly panel: PanelState,
    readonly run: Run,
  ) {
    this.path = new WeightPath(run);
    this.biasReach = Math.max(...this.path.weights.map((weights) => Math.abs(weights[run.points.width])));
  }

  draw(surface: Surface, frame: Frame): void {
    const { points } = this.run;
    const triangle = this.triangleOf(frame.before.weights, frame.after.weights, frame.rows);
    const viewport = this.viewportFor(frame, triangle);
    let height = drawCaption(surface, caption(this.run));
    if (points.width > 1 && !lacksBias(this.run)) {
      height -= BIAS_LINE_HEIGHT;
      this.biasReach = Math.max(
        this.biasReach,
        ...[frame.before, frame.after].map(({ weights }) => Math.abs(weights[points.width])),
      );
      drawBiasLine(surface, points, frame, height + 8, this.biasReach, this.panel.highlight === "b");
    }
    const titles =
      points.width > 2 ? [tr("along the old w"), tr("across it")] : [0, 1].map((j) => weightSymbol(points, j));
    const axes = titles.slice(0, this.isLine ? 1 : 2).map((title) => ({ title }));
    layOutAxes(surface, viewport, axes, surface.width, height);
    drawAxes(surface, viewport, axes);
    const sheet = { surface, viewport, labels: new Labels(surface, viewport.box), highlight: this.panel.highlight };
    surface.clipped(viewport.box, () => drawTriangle(sheet, frame, triangle));
    drawHeadline(surface, headline(frame, triangle));
  }

  describe(frame: Frame): string {
    const triangle = this.triangleOf(frame.before.weights, frame.after.weights, frame.rows);
    return paragraph(tr("The update as vectors."), headline(frame, triangle), ...caption(this.run));
  }

  /** One feature with its bias held leaves a single weight to move. */
  private get isLine(): boolean {
    return this.run.points.width === 1 && !this.run.learnsBias;
  }

  private triangleOf(before: Float64Array, after: Float64Array, rows: ArrayLike<number>): Triangle {
    const { points } = this.run;
    const input = rows.length === 1 ? drawnInput(points, rows[0]) : null;
    const [old, next] = [before, after].map((weights) => drawnPart(points, weights));
    if (this.isLine) for (const vector of [old, next, input ?? []]) vector[1] = 0;
    return flattened({ old, next, input });
  }

  /** Where there is time to look, it closes in on small arrows. The origin keeps its place on the screen. */
  private viewportFor(frame: Frame, triangle: Triangle): Viewport {
    const ranges = this.rangesFor(triangle);
    const wanted = frame.isHurried ? 1 : closeUp(ranges, frame.asking ? [triangle.old] : [triangle.old, triangle.next]);
    if (frame.beat !== "scored") this.restingZoom = wanted;
    const zoom = this.restingZoom * (wanted / this.restingZoom) ** frame.ringGrowth;
    return new Viewport(
      ranges.map((range) => range.map((end) => end / zoom)),
      Infinity,
    );
  }

  /** They are fitted to the whole run, so that they hold still. They grow only for an update that was not probed. */
  private rangesFor({ old, next }: Triangle): Vector[] {
    const { biasSign } = this.run.points.notation;
    const known = this.fitted?.biasSign === biasSign ? this.fitted.ranges : null;
    const isInside = (at: Vector) => at.every((value, axis) => value >= known![axis][0] && value <= known![axis][1]);
    if (!known || ![old, next].every(isInside)) {
      const corners = known ? [0, 1].map((end) => known.map((range) => range[end])) : this.tips();
      const ranges = rangesOf([[0, 0], old, next, ...corners]);
      const room = 0.03 * Math.max(...ranges.map(([low, high]) => high - low));
      const roomy = ranges.map(([low, high]) => [low - room, high + room]);
      this.fitted = { ranges: roomy, biasSign };
    }
    return this.fitted!.ranges;
  }

  /** What the plot must hold: the arrows, and each x or, where x is much longer than any w, a stretch of it. */
  private tips(): Vector[] {
    const { run, path } = this;
    const early = Array.from({ length: Math.min(PROBES, run.steps) }, (_, k) => {
      const [before, after] = [k, k + 1].map((update) => run.roughModelAt(update).weights);
      return this.triangleOf(before, after, run.culprits(k + 1));
    });
    const tips = [
      ...path.weights.map((weights) => this.triangleOf(weights, weights, []).old),
      ...early.map(({ next }) => next),
    ];
    const reach = Math.max(...tips.map((tip) => Math.hypot(...tip)));
    const inputs = early.flatMap(({ input }) => (input ? [input] : []));
    return [...tips, ...inputs.map((x) => (Math.hypot(...x) <= 1.5 * reach ? x : moved([0, 0], unit(x), 0.3 * reach)))];
  }
}

function closeUp(ranges: Vector[], tips: Vector[]): number {
  const longest = Math.max(...tips.map((tip) => Math.hypot(...tip)));
  if (longest === 0 || longest > SMALL * Math.max(...ranges.map(([low, high]) => high - low))) return 1;
  const shares = tips.flatMap((tip) => tip.map((value, axis) => value && value / ranges[axis][Number(value > 0)]));
  return clamp(FILL / Math.max(...shares), 1, MOST_ZOOM);
}
