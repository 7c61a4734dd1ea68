// Many classes on the plane: each is tinted where it has the highest score.

import type { ClassModel } from "../../model/classes/class-model.ts";
import type { LinearModel } from "../../model/linear-model.ts";
import type { Points } from "../../model/points.ts";
import { centreOf, type Vector } from "../../model/vectors.ts";
import type { Frame } from "../../playback/frame.ts";
import { tr } from "../../text/catalogue.ts";
import { classInk } from "../../widgets/theme.js";
import { CURVE_CELL, TINT } from "../boundary.js";
import { contour } from "../contour.js";
import { Labels } from "../drawing.ts";
import { LINE_STYLES, drawNote } from "../legend.js";
import { polyline, type Surface } from "../surface.js";
import type { Viewport } from "../viewport.js";
import { contestOf } from "./contest.ts";

const MOST_AVOIDED = 150; // points that a label tries not to cover
const BORDER = { ink: "ink", width: 2, dash: [] };

export interface Region {
  label: number;
  area: Path2D;
  borders: Vector[][]; // with other regions
  centre: Vector | null; // null where it is curved
}

type Score = (position: Vector) => number;

/** The part of a convex polygon where `lead` is at least 0. Each corner says whether a border starts at it. */
function clipped(corners: [Vector, boolean][], lead: Score): [Vector, boolean][] {
  return corners.flatMap(([from, isBorder], k): [Vector, boolean][] => {
    const [to] = corners[(k + 1) % corners.length];
    const [a, b] = [lead(from), lead(to)];
    const crossing = from.map((value, axis) => value + (a / (a - b)) * (to[axis] - value));
    if (a < 0) return b < 0 ? [] : [[crossing, isBorder]];
    return b < 0 ? [[from, isBorder], [crossing, true]] : [[from, isBorder]]; // prettier-ignore
  });
}

function straightRegion({ box }: Viewport, own: Score, others: Score[]): Omit<Region, "label"> {
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  const frame = [[box.left, box.top], [right, box.top], [right, bottom], [box.left, bottom]]; // prettier-ignore
  let corners = frame.map((corner): [Vector, boolean] => [corner, false]);
  for (const other of others) corners = clipped(corners, (at) => own(at) - other(at));
  const outline = corners.map(([corner]) => corner);
  return {
    area: polyline(outline),
    borders: corners.flatMap(([from, isBorder], k) => (isBorder ? [[from, outline[(k + 1) % outline.length]]] : [])),
    centre: outline.length ? centreOf(outline) : null,
  };
}

function curvedRegions({ box }: Viewport, scores: Score[]): Omit<Region, "label">[] {
  const known = new Map<number, number[]>(); // Every region is traced over the same grid.
  return scores.map((_, own) => {
    const lead = (x: number, y: number) => {
      const key = x + y * 2 ** 16;
      if (!known.has(key)) known.set(key, scores.map((score) => score([x, y]))); // prettier-ignore
      const all = known.get(key)!;
      return all[own] - all.reduce((best, score, k) => (k === own ? best : Math.max(best, score)), -Number.MAX_VALUE);
    };
    const { region, strands } = contour(lead, box, CURVE_CELL);
    return { area: region, borders: strands, centre: null };
  });
}

export function regionsOf(viewport: Viewport, { lines, points }: ClassModel): Region[] {
  // A class with the same weights as an earlier one ties with it everywhere, and so never wins.
  const isSame = (a: LinearModel, b: LinearModel) => a.weights.every((weight, j) => weight === b.weights[j]);
  const labels = [...lines.keys()].filter((k) => lines.findIndex((line) => isSame(line, lines[k])) === k);
  const scores = labels.map(
    (k) => (position: Vector) => lines[k].scoreAt(viewport.valueAt([position[0], position[1]])),
  );
  const shapes = points.products.length
    ? curvedRegions(viewport, scores)
    : scores.map((own) =>
        straightRegion(
          viewport,
          own,
          scores.filter((other) => other !== own),
        ),
      );
  return shapes.map((shape, k) => ({ ...shape, label: labels[k] }));
}

/** Two regions share each border, and it is drawn once so that its dashes stay apart. */
export function bordersOf(regions: Region[]): Vector[][] {
  const keyOf = (strand: Vector[]) =>
    String([strand[0], strand[strand.length - 1]].map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).sort());
  return [...new Map(regions.flatMap(({ borders }) => borders).map((strand) => [keyOf(strand), strand])).values()];
}

function strokeBorders(surface: Surface, regions: Region[], style: { ink: string; width: number; dash: number[] }) {
  const path = new Path2D();
  for (const strand of bordersOf(regions)) polyline(strand, path);
  surface.stroke(path, surface.theme[style.ink], style.width, style.dash);
}

/** Says which class gains and which loses, each in its own region if it has one in view. */
function nameTheContest(surface: Surface, points: Points, viewport: Viewport, frame: Frame, regions: Region[]): void {
  const contest = frame.change > 0 && frame.rows.length === 1 && contestOf(frame);
  if (!contest) return;
  const positionOf = (row: number) => {
    const [x, y = viewport.centre[1]] = points.place(row);
    return [viewport.x(x), viewport.y(y)];
  };
  const [labels, culprit] = [new Labels(surface, viewport.box), positionOf(contest.row)];
  labels.avoid(culprit, 16);
  for (const row of points.sample(MOST_AVOIDED)) labels.avoid(positionOf(row));
  for (const label of [contest.own, contest.rival]) {
    const name = points.shortClassName(label);
    const text = label === contest.own ? tr("{name} gains", { name }) : tr("{name} loses", { name });
    const centre = regions.find((region) => region.label === label)?.centre;
    labels.write(text, centre ?? culprit, [0, -1], classInk(surface.theme, label), 15);
  }
}

/** Draws what lies under the points, and returns a function that draws what lies over them. */
export function drawRegions(
  surface: Surface,
  points: Points,
  viewport: Viewport,
  frame: Frame,
  overlays: [keyof typeof LINE_STYLES, ClassModel][],
): () => void {
  const [model, old] = [frame.model as ClassModel, frame.old as ClassModel | null];
  const regions = regionsOf(viewport, model);
  for (const { label, area } of regions) surface.fill(area, classInk(surface.theme, label), 1.2 * TINT);
  return () => {
    for (const [name, other] of overlays) strokeBorders(surface, regionsOf(viewport, other), LINE_STYLES[name]);
    if (old) strokeBorders(surface, regionsOf(viewport, old), LINE_STYLES.old);
    strokeBorders(surface, regions, BORDER);
    nameTheContest(surface, points, viewport, frame, regions);
    if (model.isFlat) drawNote(surface, viewport.box, tr("All classes have the same w, so there is no boundary."));
  };
}
