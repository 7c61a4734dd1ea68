// The boundary on the plane: tinted sides, the line or curve, the arrow w, and where it is when out of view.

import { contour } from "./contour.js";
import { drawWeightArrow } from "./drawing.ts";
import { centreOf, moved, unit } from "../model/vectors.ts";
import { LINE_STYLES, drawNote, flatRemark } from "./legend.js";
import { tr, translatable } from "../text/catalogue.ts";
import { written } from "../text/numbers.ts";
import { classInk } from "../widgets/theme.js";
import { polyline } from "./surface.js";

export const CURVE_CELL = 7;
const ROUGH_CELL = 16;
export const TINT = 0.11;
const ARROW_LENGTH = 58;
const COMPASS = [
  translatable("→ The boundary is out of view, to the right, at {place}."),
  translatable("↗ The boundary is out of view, up and to the right, at {place}."),
  translatable("↑ The boundary is out of view, above, at {place}."),
  translatable("↖ The boundary is out of view, up and to the left, at {place}."),
  translatable("← The boundary is out of view, to the left, at {place}."),
  translatable("↙ The boundary is out of view, down and to the left, at {place}."),
  translatable("↓ The boundary is out of view, below, at {place}."),
  translatable("↘ The boundary is out of view, down and to the right, at {place}."),
];

export class Boundary {
  /** Where the model's score equals `level`. */
  constructor(points, viewport, model, level = 0, cell = CURVE_CELL) {
    Object.assign(this, { points, viewport });
    const { normal } = model;
    this.scoreAt = (x, y) => model.scoreAt([viewport.valueAtX(x), viewport.valueAtY(y)]) - level;
    this.isCurved = !normal;
    // On the screen, towards the +1 side.
    this.slope = normal && [normal[0] / viewport.scales[0], -(normal[1] ?? 0) / viewport.scales[1]];
    const scoreGrid = (xs, ys) =>
      model.signedField?.({ xs: xs.map((x) => viewport.valueAtX(x)), ys: ys.map((y) => viewport.valueAtY(y)) });
    Object.assign(this, contour(this.scoreAt, viewport.box, this.isCurved ? cell : Infinity, scoreGrid));
  }

  tint(surface) {
    const { left, top, width, height } = this.viewport.box;
    const rest = new Path2D(this.region);
    polyline(
      [
        [left, top],
        [left, top + height],
        [left + width, top + height],
        [left + width, top],
      ],
      rest,
    );
    surface.fill(this.region, surface.theme.positive, TINT);
    surface.fill(rest, surface.theme.negative, TINT);
  }

  stroke(surface, { ink, width, dash } = { ink: "ink", width: 2.5 }) {
    const path = new Path2D();
    for (const strand of this.strands) polyline(strand, path);
    surface.stroke(path, surface.theme[ink], width, dash);
  }

  /** w stands at a right angle to the line, and points to the +1 side: from the middle, or from a `pivot` in view. */
  shaft(pivot) {
    if (this.isCurved || this.strands.length === 0) return null;
    const [x, y] = centreOf(this.strands[0].slice(0, 2));
    let foot = [x, this.points.dimensions === 1 ? y - 60 : y]; // clear of the points on a number line
    const held = pivot?.length === 2 && [this.viewport.x(pivot[0]), this.viewport.y(pivot[1])];
    if (held && this.viewport.holds(held)) {
      foot = moved(held, unit(this.slope), -this.scoreAt(...held) / Math.hypot(...this.slope));
    }
    return [foot, moved(foot, unit(this.slope), ARROW_LENGTH)];
  }

  arrow(surface, pivot) {
    const [foot, tip] = this.shaft(pivot) ?? [];
    if (foot) drawWeightArrow(surface, foot, tip);
  }

  sayWhereIfHidden(surface) {
    if (this.strands.length) return;
    const { box, middle } = this.viewport;
    if (this.isCurved) return drawNote(surface, box, tr("No part of the curve is in view."));
    const length = Math.hypot(...this.slope);
    const [dx, dy] = this.slope.map((part) => (-this.scoreAt(...middle) / length) * (part / length));
    const nearest = [middle[0] + dx, middle[1] + dy];
    const sentence = COMPASS.at(Math.round(Math.atan2(-dy, dx) / (Math.PI / 4)));
    const place = this.viewport
      .valueAt(nearest)
      .slice(0, this.points.dimensions)
      .map((value) => written(value, 3));
    const coordinates = place.length > 1 ? `(${place.join(", ")})` : place[0];
    drawNote(surface, box, tr(sentence, { place: coordinates }), nearest);
  }
}

/** Draws what lies under the points, and returns a function that draws what lies over them. */
export function drawBoundaries(surface, points, viewport, frame, overlays) {
  const { model, old } = frame;
  const current = model.isFlat
    ? null
    : new Boundary(points, viewport, model, 0, frame.isRough ? ROUGH_CELL : CURVE_CELL);
  if (current) current.tint(surface);
  else surface.fill(viewport.box, classInk(surface.theme, model.predict(0)), TINT);

  return () => {
    for (const [name, other] of old ? [...overlays, ["old", old]] : overlays) {
      new Boundary(points, viewport, other).stroke(surface, LINE_STYLES[name]);
      for (const edgeOfMargin of name === "widest" ? [-1, 1] : []) {
        new Boundary(points, viewport, other, edgeOfMargin).stroke(surface, { ...LINE_STYLES.widest, width: 0.7 });
      }
    }
    if (!current) return drawNote(surface, viewport.box, flatRemark(frame));
    current.stroke(surface);
    if (!points.newRow) current.arrow(surface, frame.pivot); // It would crowd the new row and its label.
    if (!frame.isGliding) current.sayWhereIfHidden(surface);
  };
}
