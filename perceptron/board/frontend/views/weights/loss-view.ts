// Adaline's weight space: the loss is a bowl, drawn as contours, and the run is a path down its side.

import type { Run } from "../../model/run.ts";
import { minus, rangesOf, type Vector } from "../../model/vectors.ts";
import { WeightPath, updatesBefore, weightSign, weightSymbol, weightsDuring } from "../../model/weight-path.ts";
import type { BowlFields } from "../../payload/shape.generated.ts";
import type { Frame } from "../../playback/frame.ts";
import { paragraph, tr } from "../../text/catalogue.ts";
import { whole, written } from "../../text/numbers.ts";
import { drawAxes, layOutAxes } from "../axes.js";
import { Backdrop } from "../backdrop.ts";
import { drawCaption, drawHeadline } from "../captions.ts";
import { contour } from "../contour.js";
import { Labels, circle, drawArrow, glow } from "../drawing.ts";
import { polyline, type Surface } from "../surface.js";
import type { PanelState, RunView } from "../view.ts";
import { Viewport } from "../viewport.js";

const RINGS = 9;
const CELL = 6; // pixels
const ROOM_AROUND = 0.3;
const FARTHEST = 4; // A path that blows up is followed to this many times its first distance from the bottom.
const OFF_SCREEN = 1e5; // Canvases drop lines that end much farther out than this.
const MOST_DOTS = 120;

export class LossView implements RunView {
  private readonly path: WeightPath;
  private readonly backdrop = new Backdrop();
  private fitted?: { viewport: Viewport; biasSign: number };

  constructor(
    private readonly panel: PanelState,
    readonly run: Run,
  ) {
    this.path = new WeightPath(run);
  }

  draw(surface: Surface, frame: Frame): void {
    const { bowl } = this.panel.allFindings;
    if (!bowl) return drawHeadline(surface, tr("Working out the loss…"));
    const viewport = this.viewportFor(bowl);
    const axes = bowl.axes.map((j) => ({ title: weightSymbol(this.run.points, j) }));
    layOutAxes(surface, viewport, axes, surface.width, drawCaption(surface, this.caption(viewport)));
    this.backdrop.draw(surface, `${viewport.id} ${axes.map(({ title }) => title)}`, () => {
      surface.clipped(viewport.box, () => this.drawContours(surface, viewport, bowl));
      drawAxes(surface, viewport, axes);
    });
    surface.clipped(viewport.box, () => this.drawPath(surface, viewport, bowl, frame));
    const isInView = viewport.holds(this.onScreen(viewport, bowl, weightsDuring(frame)));
    drawHeadline(surface, isInView ? this.headline(bowl) : tr("The weights have overshot, and flown out of view."));
  }

  describe(): string {
    const { bowl } = this.panel.allFindings;
    return bowl ? paragraph(this.headline(bowl), ...this.caption(this.viewportFor(bowl))) : "";
  }

  private headline({ least }: BowlFields): string {
    return tr("The loss is a bowl. At its bottom it is {loss}.", { loss: written(least < 1e-20 ? 0 : least, 4) });
  }

  private caption({ isEqual }: Viewport): (string | false)[] {
    const { learnsBias, points } = this.run;
    const bias = points.notation.biasSymbol;
    return [
      tr("Each ring joins weights with the same loss."),
      points.width === 2 &&
        learnsBias &&
        tr("The rings take the best {bias} at each place, so the run's own loss can be higher.", { bias }),
      points.width > 2 &&
        tr(
          "These are 2 of {n} weights. The rings take the best values of the rest, so the run's own loss can be higher.",
          {
            n: whole(points.width + 1),
          },
        ),
      !learnsBias && tr("{bias} is held.", { bias }),
      Boolean(points.scale) && tr("The weights are in standardised units."),
      !isEqual && tr("The axes differ in scale."),
      this.path.skipsUpdates && tr("The path skips some updates."),
    ];
  }

  /** From the two weights on show to the reader's, who may keep a threshold in place of b. */
  private inBook({ axes }: BowlFields, pair: ArrayLike<number>): Vector {
    return axes.map((j, k) => weightSign(this.run.points, j) * pair[k]);
  }

  private placeOf(bowl: BowlFields, weights: Float64Array): Vector {
    return this.inBook(bowl, [weights[bowl.axes[0]], weights[bowl.axes[1]]]);
  }

  private onScreen(viewport: Viewport, bowl: BowlFields, weights: Float64Array): [number, number] {
    const [u, v] = this.placeOf(bowl, weights);
    const [centreU, centreV] = this.inBook(bowl, bowl.centre);
    const bottom = [viewport.x(centreU), viewport.y(centreV)];
    const offset = minus([viewport.x(u), viewport.y(v)], bottom);
    const shrink = Math.min(1, OFF_SCREEN / Math.hypot(...offset));
    return [bottom[0] + offset[0] * shrink, bottom[1] + offset[1] * shrink];
  }

  private viewportFor(bowl: BowlFields): Viewport {
    const { biasSign } = this.run.points.notation;
    if (this.fitted?.biasSign !== biasSign) {
      const centre = this.inBook(bowl, bowl.centre);
      const places = this.path.weights.map((weights) => this.placeOf(bowl, weights));
      const distances = places.map((place) => Math.hypot(...minus(place, centre)));
      const farthest = FARTHEST * (distances.find((distance) => distance > 1e-12) ?? 0);
      const near = [centre, ...places.filter((_, k) => distances[k] <= farthest)];
      const roomy = rangesOf(near).map(([low, high]) => [
        low - ROOM_AROUND * (high - low),
        high + ROOM_AROUND * (high - low),
      ]);
      const longest = Math.max(...roomy.map(([low, high]) => high - low));
      // Equal scales keep the rings' true shape, which is what makes a rate safe or not.
      const square = roomy.map(([low, high]) =>
        [-1, 1].map((side) => (low + high + side * Math.max(high - low, longest / 2)) / 2),
      );
      this.fitted = { viewport: new Viewport(square, 4), biasSign };
    }
    return this.fitted!.viewport;
  }

  /** The rings are evenly spaced, so the loss above the bottom grows as the square of their number. */
  private drawContours(surface: Surface, viewport: Viewport, bowl: BowlFields): void {
    const [{ theme }, { box }, [uu, uv, , vv]] = [surface, viewport, bowl.curvature];
    const heightAt = (x: number, y: number) => {
      const [u, v] = minus(this.inBook(bowl, viewport.valueAt([x, y])), Array.from(bowl.centre));
      return Math.sqrt(Math.max(0, uu * u * u + 2 * uv * u * v + vv * v * v));
    };
    const corners = [0, box.width].flatMap((x) => [0, box.height].map((y) => heightAt(box.left + x, box.top + y)));
    for (let ring = 1; ring <= RINGS; ring++) {
      const level = (Math.max(...corners) * ring) / (RINGS + 1);
      const { region, strands } = contour((x: number, y: number) => level - heightAt(x, y), box, CELL);
      const outline = new Path2D();
      for (const strand of strands) polyline(strand, outline);
      surface.fill(region, theme.solution, 0.035);
      surface.context.globalAlpha = 0.45;
      surface.stroke(outline, theme.solution, 1);
      surface.context.globalAlpha = 1;
    }
  }

  private drawPath(surface: Surface, viewport: Viewport, bowl: BowlFields, frame: Frame): void {
    const [{ theme }, labels] = [surface, new Labels(surface, viewport.box)];
    const placed = (weights: Float64Array) => this.onScreen(viewport, bowl, weights);
    const [from, now] = [placed(frame.before.weights), placed(weightsDuring(frame))];
    const past = [...this.path.weights.slice(0, this.path.stopsBefore(updatesBefore(frame))).map(placed), from];
    const [u, v] = this.inBook(bowl, bowl.centre);
    const bottom = [viewport.x(u), viewport.y(v)];
    surface.stroke(polyline(past), theme.ink, this.run.steps <= MOST_DOTS ? 1.5 : 1);
    if (this.run.steps <= MOST_DOTS) for (const at of past) surface.fill(circle(at, 2.5), theme.ink);
    surface.stroke(new Path2D(`M${bottom[0] - 9} ${bottom[1]}h18m-9 -9v18`), theme.solution, 2.5);
    surface.fill(circle(past[0], 5), theme.paper);
    surface.stroke(circle(past[0], 5), theme.ink, 1.6);
    if (this.panel.highlight === "step" || this.panel.highlight === "eta") glow(surface, polyline([from, now]));
    if (this.panel.highlight === "w") glow(surface, circle(now, 8));
    drawArrow(surface, from, now, theme.accent, 3);
    surface.fill(circle(now, 7), theme.paper);
    surface.fill(circle(now, 5.5), theme.ink);
    labels.avoid(now);
    labels.avoid(bottom, 9);
    labels.write(tr("least loss"), bottom, minus(bottom, past[0]), theme.solution, 13);
    labels.write(tr("start"), past[0], minus(past[0], bottom), theme.muted, 13);
  }
}
