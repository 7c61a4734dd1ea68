// Where the ticks and the titles of the three axes go. A label that would touch another is left out.

import { multiples, roundStep } from "../../model/math.ts";
import { tickLabel } from "../../text/numbers.ts";
import type { Box } from "../view.ts";
import type { Camera } from "./camera.ts";
import type { Cuboid } from "./cuboid.ts";
import { AXES, dot, minus, moved, unit, withPart, type Vector } from "../../model/vectors.ts";

export interface Axis {
  title: string;
  words: string[] | null; // the labels of a coded column
}

export interface Label {
  text: string;
  size: number;
  isTitle: boolean;
  centre: Vector;
  heading: Vector; // the direction in which it reads
  width: number;
}

export type Measure = (text: string, size: number) => number;

const [TICK_SIZE, TITLE_SIZE] = [12.5, 14];
const TICK_GAP = 46;
const WIDEST_WORD = 96;
const SHORTEST_EDGE = 24; // An axis seen almost end on gets no labels.
const CLEARANCE = 2;

const across = ([x, y]: Vector) => [-y, x];

/** How far a label reaches from its centre in a direction. */
function reachOf({ heading, width, size }: Omit<Label, "centre">, direction: Vector): number {
  return (Math.abs(dot(heading, direction)) * width + Math.abs(dot(across(heading), direction)) * size) / 2;
}

/** Two rectangles are apart if they are apart along the direction of one of their sides. */
export function collide(a: Label, b: Label): boolean {
  return [a.heading, across(a.heading), b.heading, across(b.heading)].every(
    (side) => Math.abs(dot(minus(a.centre, b.centre), side)) < reachOf(a, side) + reachOf(b, side) + CLEARANCE,
  );
}

function isInside(label: Label, { left, top, width, height }: Box): boolean {
  const [x, y] = minus(label.centre, [left + width / 2, top + height / 2]).map(Math.abs);
  return x + reachOf(label, [1, 0]) <= width / 2 && y + reachOf(label, [0, 1]) <= height / 2;
}

/** Of the four edges along an axis, the one on the scene's outline: at the bottom, or for the upright axis, left. */
function outerEdge({ halves }: Cuboid, camera: Camera, axis: number) {
  const run = minus(camera.project(withPart([0, 0, 0], axis, 2 * halves[axis])), camera.project([0, 0, 0]));
  const heading = unit(run[0] < 0 ? minus([0, 0], run) : run);
  const outwards = axis === 2 ? [-1, 0] : across(heading);
  const outness = (at: Vector) => dot(camera.project(at), outwards);
  const side = (other: number) => (outness(withPart([0, 0, 0], other, 1)) > outness([0, 0, 0]) ? 1 : -1);
  const middle = AXES.map((other) => (other === axis ? 0 : side(other) * halves[other]));
  return { middle, heading, outwards, length: Math.hypot(...run) };
}

function layOutAxis(cuboid: Cuboid, camera: Camera, axis: number, { title, words }: Axis, measure: Measure) {
  const { middle, heading, outwards, length } = outerEdge(cuboid, camera, axis);
  if (length < SHORTEST_EDGE) return { values: [], ticks: [], titles: [] };
  const [low, high] = cuboid.ranges[axis];
  const beside = (label: Omit<Label, "centre">, at: Vector, gap: number): Label => ({
    ...label,
    centre: moved(camera.project(at), outwards, gap + reachOf(label, outwards)),
  });
  const step = words ? Math.ceil(((high - low) * 16) / length) : roundStep(((high - low) * TICK_GAP) / length);
  const values = multiples(step, low, high).filter((value) => !words || value in words);
  const ticks = values.map((value) => {
    const text = words ? words[value] : tickLabel(value);
    const width = Math.min(measure(text, TICK_SIZE), words ? WIDEST_WORD : Infinity);
    const label = { text, size: TICK_SIZE, isTitle: false, heading: [1, 0], width };
    return beside(label, withPart(middle, axis, cuboid.along(axis, value)), 6);
  });
  const width = Math.min(measure(title, TITLE_SIZE), Math.max(length, 60));
  const label = { text: title, size: TITLE_SIZE, isTitle: true, heading: title.length > 2 ? heading : [1, 0], width };
  // Where wide ticks would push the title off the canvas, it takes the place of some of them.
  const depth = Math.max(0, ...ticks.map((tick) => 2 * reachOf(tick, outwards)));
  return { values, ticks, titles: [depth + 11, 6].map((gap) => beside(label, middle, gap)) };
}

/** The values of each axis's grid lines, and the labels that fit in `box`. Titles come before ticks. */
export function layOutLabels(cuboid: Cuboid, camera: Camera, axes: Axis[], box: Box, measure: Measure) {
  const laidOut = axes.map((each, axis) => layOutAxis(cuboid, camera, axis, each, measure));
  const labels: Label[] = [];
  const fits = (label: Label) => isInside(label, box) && !labels.some((placed) => collide(placed, label));
  for (const choices of [
    ...laidOut.map(({ titles }) => titles),
    ...laidOut.flatMap(({ ticks }) => ticks.map((tick) => [tick])),
  ]) {
    const label = choices.find(fits);
    if (label) labels.push(label);
  }
  return { grid: laidOut.map(({ values }) => values), labels };
}
