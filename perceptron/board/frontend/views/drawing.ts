// Small things that several pictures draw.

import { clamp } from "../model/math.ts";
import { minus, moved, unit, type Vector } from "../model/vectors.ts";
import { polyline, type Surface } from "./surface.js";
import type { Box } from "./view.ts";

export function circle([x, y]: Vector, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function roundedBox([x, y]: Vector, width: number, height: number, radius = 8): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, Math.max(0, radius)); // A tiny canvas makes it negative.
  return path;
}

/** The tip lies exactly on `to`. A short arrow gets a smaller head. */
export function drawArrow(surface: Surface, from: Vector, to: Vector, ink: string, width = 2.5): void {
  const length = Math.hypot(...minus(to, from));
  if (length < 1) return;
  const [heading, head] = [unit(minus(to, from)), Math.min(6 + 2.6 * width, 0.7 * length)];
  const neck = moved(to, heading, -head);
  const [left, right] = [-0.42, 0.42].map((aside) => moved(neck, [-heading[1], heading[0]], aside * head));
  surface.stroke(polyline([from, neck]), ink, width);
  surface.fill(polyline([left, to, right]), ink);
}

/** The arrow w, on the boundary. A plate keeps its letter legible among the points. */
export function drawWeightArrow(surface: Surface, foot: Vector, tip: Vector): void {
  const { ink, paper } = surface.theme;
  const [x, y] = moved(tip, unit(minus(tip, foot)), 12);
  surface.fill(circle([x, y], 10), paper, 0.9);
  drawArrow(surface, foot, tip, ink, 2);
  surface.write("w", x, y, { ink, size: 17, weight: 700, align: "center" });
}

/** A highlighter's stroke along whatever the reader is pointing at in the arithmetic. */
export function glow(surface: Surface, path: Path2D, width = 14): void {
  surface.stroke(path, surface.theme.glow, width);
}

/** Labels on a picture. Each goes to the first side of its anchor where it is in the box and covers the least. */
export class Labels {
  private readonly taken: Box[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly box: Box,
  ) {}

  /** `heading` points from the anchor to where the label would best go. */
  write(text: string, anchor: Vector, heading: Vector, ink: string, size = 14): void {
    const { surface, box } = this;
    const [width, height] = [Math.min(surface.measure(text, size, 600) + 10, box.width), size + 7];
    const best = Math.atan2(heading[1], heading[0]);
    const places = [7, 14, 28].flatMap((gap) =>
      [0, 0.8, -0.8, 1.6, -1.6, Math.PI].map((turn) => {
        const [dx, dy] = [Math.cos(best + turn), Math.sin(best + turn)];
        const reach = gap + Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
        const left = clamp(anchor[0] + reach * dx - width / 2, box.left, box.left + box.width - width);
        const top = clamp(anchor[1] + reach * dy - height / 2, box.top, box.top + box.height - height);
        return { left, top, width, height };
      }),
    );
    const covered = places.map((each) => this.taken.filter((other) => overlap(each, other)).length);
    const place = places[covered.indexOf(Math.min(...covered))];
    this.taken.push(place);
    const [x, y] = [place.left + width / 2, place.top + height / 2];
    surface.fill(roundedBox([x, y], width, height, 5), surface.theme.paper, 0.82);
    surface.write(text, x, y + 0.5, { ink, size, weight: 600, align: "center", room: width - 4 });
  }

  /** Keeps later labels off a spot. */
  avoid([x, y]: Vector, half = 6): void {
    this.taken.push({ left: x - half, top: y - half, width: 2 * half, height: 2 * half });
  }
}

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
