// What the 3-D view draws besides the marks: the far walls, the labels, and planes.

import { polyline, type Surface } from "../surface.js";
import type { Camera } from "./camera.ts";
import type { Cuboid } from "./cuboid.ts";
import type { Label } from "./labels.ts";
import { AXES, centreOf, minus, moved, unit, withPart, type Vector } from "../../model/vectors.ts";

const ARROW_LENGTH = 0.5; // in the scene
const ARROW_HEAD = 12;

export function outlineOf(corners: Vector[], camera: Camera): Path2D {
  const path = polyline(corners.map(camera.project));
  path.closePath();
  return path;
}

/** Where along an axis the wall behind the points stands. */
const farWall = (cuboid: Cuboid, camera: Camera, axis: number) =>
  cuboid.halves[axis] * (camera.towards[axis] > 0 ? -1 : 1);

/** `grid` has the values of each axis's lines. */
export function drawWalls(surface: Surface, cuboid: Cuboid, camera: Camera, grid: number[][]): void {
  const { theme } = surface;
  const { halves } = cuboid;
  for (const axis of AXES) {
    const [u, v] = AXES.filter((other) => other !== axis);
    const centre = withPart([0, 0, 0], axis, farWall(cuboid, camera, axis));
    const lineAt = (fixed: number, at: number, free: number) =>
      [-1, 1].map((end) => withPart(withPart(centre, fixed, at), free, end * halves[free]));
    const wall = outlineOf([...lineAt(u, -halves[u], v), ...lineAt(u, halves[u], v).reverse()], camera);
    const lines = new Path2D();
    for (const value of grid[u]) polyline(lineAt(u, cuboid.along(u, value), v).map(camera.project), lines);
    for (const value of grid[v]) polyline(lineAt(v, cuboid.along(v, value), u).map(camera.project), lines);
    surface.fill(wall, theme.raised, [0.4, 0.65, 1][axis]);
    surface.stroke(lines, theme.grid);
    surface.stroke(wall, theme.edge);
  }
}

export function drawLabels(surface: Surface, labels: Label[]): void {
  const { context, theme } = surface;
  for (const { text, size, isTitle, centre, heading, width } of labels) {
    context.save();
    context.transform(heading[0], heading[1], -heading[1], heading[0], centre[0], centre[1]);
    surface.write(text, 0, 0, { ink: isTitle ? theme.ink : theme.muted, size, align: "center", room: width });
    context.restore();
  }
}

/** w stands on the middle of its plane, at a right angle, and points to the +1 side. Seen end on, it is not drawn. */
export function arrowOf(camera: Camera, section: Vector[], normal: Vector) {
  const centre = centreOf(section);
  const [foot, tip] = [centre, moved(centre, unit(normal), ARROW_LENGTH)].map(camera.project);
  if (Math.hypot(...minus(tip, foot)) < ARROW_HEAD) return null;
  const heading = unit(minus(tip, foot));
  const label: Label = {
    text: "w",
    size: 17,
    isTitle: true,
    centre: moved(tip, heading, 11),
    heading: [1, 0],
    width: 16,
  };
  return { foot, tip, label };
}

/** A few points hang in the air with nothing to show their depth, so each gets a stem down to the floor. */
export function drawStems(surface: Surface, cuboid: Cuboid, camera: Camera, marks: { at: Vector }[]): void {
  const [stems, feet] = [new Path2D(), new Path2D()];
  for (const { at } of marks) {
    const [x, y] = camera.project(withPart(at, 2, farWall(cuboid, camera, 2)));
    polyline([camera.project(at), [x, y]], stems);
    feet.moveTo(x, y);
    feet.ellipse(x, y, 4, 2, 0, 0, 2 * Math.PI);
  }
  surface.stroke(stems, surface.theme.muted, 1, [1, 4]);
  surface.fill(feet, surface.theme.muted, 0.45);
}
