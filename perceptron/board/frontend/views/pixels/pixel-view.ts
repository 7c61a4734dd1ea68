// Features that are pixels: the point as a picture, the weights as pictures, and the one being added to the other.

import type { LinearModel } from "../../model/linear-model.ts";
import type { Run } from "../../model/run.ts";
import { type Frame, picturedRow } from "../../playback/frame.ts";
import { named } from "../../story/arithmetic.ts";
import { paragraph, plural, tr } from "../../text/catalogue.ts";
import { whole } from "../../text/numbers.ts";
import { drawCaption } from "../captions.ts";
import { contestOf } from "../classes/contest.ts";
import { askedModel } from "../new-row.js";
import type { Surface } from "../surface.js";
import type { Box, PanelState, RunView } from "../view.ts";
import { type Layout, layOut } from "./layout.ts";
import { drawSum, linesOf } from "./sum.ts";
import { largest, outline, type Shading, Tiles, writeUnder } from "./tiles.ts";

const CONTRAST = 0.75; // A few large weights should not leave all the others pale.

const shadingOf = ({ theme }: Surface, full: number): Shading => ({
  above: theme.positive,
  below: theme.negative,
  full,
});

export class PixelView implements RunView {
  layout?: Layout;
  sketch: ArrayLike<number> | null = null; // drawn by the user, and not yet back from Python
  readonly shades: [blank: number, full: number];
  private readonly tiles: Tiles;

  constructor(
    private readonly panel: PanelState,
    readonly run: Run,
  ) {
    const { points } = run;
    this.tiles = new Tiles(points.grid as number[]);
    const some = Array.from(points.sample(200), (row) => this.pixelsOf(row));
    const [low, high] = [Math.min, Math.max].map((pick) => pick(...some.map((pixels) => pick(...pixels))));
    // The corners show the background, which may be the lightest shade or the darkest.
    const corner = some.reduce((sum, pixels) => sum + pixels[0], 0) / some.length;
    this.shades = corner - low <= high - corner ? [low, high] : [high, low];
  }

  draw(surface: Surface, frame: Frame): void {
    const asked = askedModel(this.panel, frame);
    const height = drawCaption(surface, surface.height < 350 ? [] : this.caption(Boolean(asked)));
    const room = { left: 3, top: 6, width: surface.width - 6, height: height - 6 };
    const layout = (this.layout = layOut(this.tiles, room, linesOf(frame.model).length, Boolean(asked)));
    const row = asked ? this.run.points.count : picturedRow(frame);
    const strongest = (model: LinearModel) => linesOf(model).map(({ weights }) => largest(weights, weights.length - 1));
    const full = CONTRAST * Math.max(...(asked ? [asked] : [frame.before, frame.after]).flatMap(strongest));
    this.drawRow(surface, layout.row, frame, row);
    this.drawGallery(surface, layout.gallery, frame, full, asked);
    this.drawSums(surface, layout.sums, frame, full);
  }

  describe(frame: Frame): string {
    const row = picturedRow(frame);
    return paragraph(row !== undefined && tr("{title}.", { title: this.titleOf(frame, row) }), ...this.caption(false));
  }

  /** In the file's own units. */
  private pixelsOf(row: number): Float64Array {
    const { inputs, width, mean, scale } = this.run.points;
    return inputs
      .slice(row * width, (row + 1) * width)
      .map((value, j) => (mean && scale ? value * scale[j] + mean[j] : value));
  }

  private titleOf({ rows }: Frame, row: number): string {
    const { points } = this.run;
    if (row === points.count) return tr("The new picture");
    const values = { number: whole(points.numbers[row]), name: points.className(points.signs[row]) };
    return rows.length > 1
      ? plural(
          "Point {number}, class {name}, and {n} more",
          "Point {number}, class {name}, and {n} more",
          rows.length - 1,
          values,
        )
      : tr("Point {number}, class {name}", values);
  }

  private caption(isStill: boolean): string[] {
    const { points } = this.run;
    const colours = points.hasManyClasses
      ? tr("Each class has a weight for each pixel: blue counts for it, orange against.")
      : tr("Each pixel has a weight: blue ones count for {positive}, and orange ones for {negative}.", {
          positive: points.shortClassName(1),
          negative: points.shortClassName(-1),
        });
    return isStill ? [colours] : [colours, tr("Faint steps are drawn stronger.")];
  }

  private drawRow(surface: Surface, box: Box, frame: Frame, row: number | undefined): void {
    const { ink, accent, glow } = surface.theme;
    if (["x", "y"].includes(this.panel.highlight ?? "")) outline(surface, box, glow, 8);
    outline(surface, box, row === undefined ? undefined : accent, row === undefined ? 1 : 2.5);
    if (row === undefined) return writeUnder(surface, box, tr("No point checked yet"));
    const [blank, full] = this.shades;
    const pixels = Array.from(this.sketch ?? this.pixelsOf(row), (shade) =>
      Math.max(0, (shade - blank) / (full - blank)),
    );
    this.tiles.draw(surface, box, pixels, { above: ink, below: ink, full: 1 });
    writeUnder(surface, box, this.titleOf(frame, row), { ink, size: 14, weight: 600 }, 50);
  }

  /** Each class's weights, with the score that they give the point. */
  private drawGallery(surface: Surface, boxes: Box[], frame: Frame, full: number, asked: LinearModel | null): void {
    const { points } = this.run;
    const contest = asked || boxes.length === 0 ? null : contestOf(frame);
    const row = asked ? points.count : contest?.row;
    const [drawn, printed] = [asked ?? frame.model, asked ?? frame.current];
    boxes.forEach((box, label) => {
      const shading = shadingOf(surface, full);
      const matters = asked
        ? asked.predict(points.count) === label || boxes.length === 1
        : label === contest?.own || label === contest?.rival;
      if (this.panel.highlight === "w") outline(surface, box, surface.theme.glow, 6);
      this.tiles.draw(surface, box, linesOf(drawn)[label].weights, shading);
      outline(
        surface,
        box,
        matters ? (label === contest?.rival ? shading.below : shading.above) : undefined,
        matters ? 2.5 : 1,
      );
      const name = boxes.length > 1 ? points.shortClassName(label) : "w";
      const score = row !== undefined && box.width > 60 && !this.sketch && linesOf(printed)[label].exactScore(row);
      const text = score ? `${name}:  ${named("s", score)}` : name;
      writeUnder(surface, box, text, matters ? { ink: surface.theme.ink, weight: 650 } : {});
    });
  }

  /** One sum for two classes. For many, one for the point's own class and one for its rival. */
  private drawSums(surface: Surface, places: Box[][], frame: Frame, full: number): void {
    const { points } = this.run;
    const contest = points.hasManyClasses ? contestOf(frame) : null;
    const isLit = ["eta", "step"].includes(this.panel.highlight ?? "");
    places.forEach((boxes, k) => {
      const label = points.hasManyClasses ? [contest?.own, contest?.rival][k] : 0;
      const whose = label === undefined ? [tr("its class"), tr("its rival")][k] : `w(${points.shortClassName(label)})`;
      const [name, side] = points.hasManyClasses ? [whose, k ? -1 : 1] : ["w", points.signs[frame.rows[0]]];
      // A batch's step may both add to a class and take from it.
      const sign = frame.rows.length > 1 ? 1 : side;
      drawSum(surface, this.tiles, frame, { boxes, name, label, sign, shading: shadingOf(surface, full), isLit });
    });
  }
}
