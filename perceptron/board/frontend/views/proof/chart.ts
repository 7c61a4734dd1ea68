// One chart of the proof: either the run close up, or all the way to where the floor meets the ceiling.

import { multiples, roundStep } from "../../model/math.ts";
import type { Vector } from "../../model/vectors.ts";
import { plural, tr } from "../../text/catalogue.ts";
import type { Term } from "../../text/notation.ts";
import { tickLabel, written } from "../../text/numbers.ts";
import { isLow } from "../captions.ts";
import { Labels, circle, glow } from "../drawing.ts";
import { polyline, type Surface } from "../surface.js";
import type { Box } from "../view.ts";
import type { Squeeze } from "./squeeze.ts";

export const INKS = { floor: "solution", agreement: "accent", length: "ink", ceiling: "proof" };

/** Each is a list of [k, value], up to the playhead. */
export interface Trails {
  agreement: Vector[];
  length: Vector[];
}

interface Chart {
  squeeze: Squeeze;
  trails: Trails;
  highlight: Term | null;
  reach?: number; // the updates that a close-up spans
  closeUp?: number; // the same, for the chart beside a close-up, which frames that part
}

const CURVE_POINTS = 60;
const MOST_DOTS = 40;

export function drawChart(surface: Surface, outer: Box, { squeeze, trails, highlight, reach, closeUp }: Chart): void {
  const { theme } = surface;
  const end = reach ?? squeeze.bound * 1.1;
  const highest = (reach ? squeeze.ceiling(end) : squeeze.floor(end)) * 1.06;
  const box = { left: outer.left + 38, top: outer.top + 22, width: outer.width - 42, height: outer.height - 60 };
  const onScreen = ([k, value]: Vector) => [
    box.left + (k / end) * box.width,
    box.top + (1 - value / highest) * box.height,
  ];
  const title = reach
    ? tr("This run, close up")
    : closeUp
      ? tr("Up to the bound")
      : tr("No run can pass the meeting point");
  surface.write(title, outer.left, outer.top + 6, { ink: theme.ink, size: 13, weight: 600, room: outer.width });
  drawGrid(surface, box, end, highest);

  // Squared shares put more points where the square root bends.
  const curve = (size: (k: number) => number, last: number) =>
    Array.from({ length: CURVE_POINTS + 1 }, (_, place) => last * (place / CURVE_POINTS) ** 2).map((k) =>
      onScreen([k, size(k)]),
    );
  const open = Math.min(end, squeeze.bound);
  surface.fill(polyline([...curve(squeeze.ceiling, open), onScreen([open, squeeze.floor(open)])]), theme.accent, 0.07);
  surface.stroke(polyline(curve(squeeze.ceiling, end)), theme[INKS.ceiling], 2);
  surface.stroke(polyline([[0, 0], [end, squeeze.floor(end)]].map(onScreen)), theme[INKS.floor], 2); // prettier-ignore

  const labels = new Labels(surface, box);
  for (const name of ["agreement", "length"] as const) {
    const [trail, ink] = [trails[name].map(onScreen), theme[INKS[name]]];
    if (highlight === "step") glow(surface, polyline(trail.slice(-2)));
    if (highlight === "w") glow(surface, polyline(trail), 9);
    surface.stroke(polyline(trail), ink, trail.length > MOST_DOTS ? 1.4 : 2.2);
    if (closeUp) continue;
    if (end <= MOST_DOTS)
      surface.fill(
        trail.reduce((dots, at) => circle(at, 2.8, dots), new Path2D()),
        ink,
      );
    surface.fill(circle(trail.at(-1)!, 5), ink);
    labels.avoid(trail.at(-1)!);
    labels.write(name === "length" ? "‖w‖" : "w · w*", trail.at(-1)!, [1, name === "length" ? -0.6 : 0.3], ink);
  }
  if (closeUp) {
    const [right, top] = onScreen([closeUp, squeeze.ceiling(closeUp)]);
    const [left, bottom] = onScreen([0, 0]);
    const frame = [[left, top], [Math.max(right, left + 3), top], [Math.max(right, left + 3), bottom]]; // prettier-ignore
    surface.stroke(polyline(frame), theme.ink, 1, [3, 3]);
    if (!isLow(surface)) labels.write(tr("the close-up"), [right, (top + bottom) / 2], [1, 0], theme.muted, 12.5);
  }
  if (reach) return;
  const meeting = onScreen([squeeze.bound, squeeze.floor(squeeze.bound)]);
  surface.stroke(polyline([meeting, onScreen([squeeze.bound, 0])]), theme.ink, 1.2, [4, 5]);
  surface.fill(circle(meeting, 5), theme.paper);
  surface.stroke(circle(meeting, 5), theme.ink, 2);
  const most = squeeze.mostUpdates;
  const limit =
    most < 1e9
      ? plural("at most {n} update", "at most {n} updates", most)
      : tr("at most {count} updates", { count: written(most, 3) });
  const isRoomy = surface.measure(limit, 13, 600) + 20 < box.width;
  const [x, y] = [meeting[0], box.top + 0.68 * box.height];
  labels.write(isRoomy ? limit : `k ≤ ${written(most, 3)}`, [x, y], [-1, 0], theme.ink, 13);
  if (isRoomy) labels.write("k = (R/γ)²", [x, y + 22], [-1, 0], theme.muted, 13);
}

function drawGrid(surface: Surface, { left, top, width, height }: Box, end: number, highest: number): void {
  const { theme } = surface;
  for (const k of multiples(Math.max(1, roundStep((end * (end > 1e4 ? 70 : 44)) / width)), 0, end)) {
    const x = left + (k / end) * width;
    surface.fill({ left: x, top, width: 1, height }, theme.grid);
    if (x < left + width - 10) surface.write(tickLabel(k), x, top + height + 11, { align: "center" });
  }
  for (const value of multiples(roundStep((highest * 44) / height), 0, highest)) {
    const y = top + (1 - value / highest) * height;
    surface.fill({ left, top: y, width, height: 1 }, theme.grid);
    surface.write(value >= 1e5 ? value.toExponential().replace("+", "") : tickLabel(value), left - 5, y, {
      align: "right",
    });
  }
  surface.write(width < 150 ? "k" : tr("k, the updates so far"), left + width / 2, top + height + 28, {
    ink: theme.ink,
    size: 13,
    align: "center",
    room: width + 30,
  });
}
