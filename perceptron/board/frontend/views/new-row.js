// The row with no label, such as the one asked on Predict: a diamond in the colour of its predicted class.

import { tr } from "../text/catalogue.ts";
import { classInk } from "../widgets/theme.js";
import { Labels } from "./drawing.ts";
import { polyline } from "./surface.js";

const HALF = 11;

/** The model that the new row is put to, or null where there is no new row. */
export function askedModel({ points, run, findings }, frame) {
  if (!points.newRow) return null;
  return findings.averaged ? run.modelOf(findings.averaged.weights) : frame.model;
}

/** It is the row after the last of `points`. `frame` may be null. Its label keeps off the `avoided` spots. */
export function drawNewRow(surface, points, frame, positionOf, avoided = []) {
  if (!points.newRow) return;
  const { theme } = surface;
  const [x, y] = positionOf(points.count);
  const sign = points.newRow.sign ?? frame?.model.predict(points.count);
  const diamond = polyline([[x - HALF, y], [x, y - HALF], [x + HALF, y], [x, y + HALF]]); // prettier-ignore
  diamond.closePath();
  surface.stroke(diamond, theme.paper, 6);
  surface.fill(diamond, frame ? classInk(theme, sign) : theme.muted);
  surface.stroke(diamond, theme.ink, 1.5);
  surface.write("?", x, y + 1, { ink: theme.paper, size: 13, weight: 700, align: "center" });

  const label = frame ? tr("New row: {name}", { name: points.shortClassName(sign) }) : tr("New row");
  const labels = new Labels(surface, { left: 0, top: 0, width: surface.width, height: surface.height });
  labels.avoid([x, y], HALF);
  for (const spot of avoided) labels.avoid(spot);
  labels.write(label, [x, y], [x > surface.width / 2 ? -1 : 1, 0], theme.ink, 13.5);
}
