// One or two features: the points where they are, and the boundary among them.

import { tr } from "../text/catalogue.ts";
import { drawAxes, layOutAxes } from "./axes.js";
import { Boundary, drawBoundaries } from "./boundary.js";
import { bordersOf, drawRegions, regionsOf } from "./classes/regions.ts";
import { drawHighlight, dropTo } from "./highlight.ts";
import { RESTING_SIZE, linkLeadingTerms, namePoints, sizedByAlpha } from "./kernel/alphas.js";
import { drawGramBeside, gramWidth } from "./kernel/gram.ts";
import { drawFootnote, drawLegend, drawNote, sampleRemark } from "./legend.js";
import { boxWitnesses, radiusFor, ringCulprits, spriteChooser, spriteOf, stamping } from "./marks.js";
import { drawNewRow } from "./new-row.js";
import { polyline } from "./surface.js";
import { Viewport } from "./viewport.js";

const MOST_ON_PLANE = 10_000;
const FEW_POINTS = 300;
const NO_EDITS = { id: "", hidden: new Set(), added: [] };

export class PlaneView {
  edits = NO_EDITS; // made by the user, and not yet back from Python
  crosshair = null;
  layer = document.createElement("canvas");

  constructor(panel) {
    this.panel = panel;
    this.fit();
  }

  fit() {
    const { points } = this.panel;
    const ranges = [0, 1].map((j) => (points.count && j < points.dimensions ? points.extent(j) : [-4, 4]));
    // A handful of homework points reads best with the origin in view, and room for the line to swing.
    const roomy = ([low, high]) => {
      const span = high - low || Math.max(...ranges.map(([from, to]) => to - from)) || 8;
      return [Math.min(low - span / 4, low < span ? 0 : low), Math.max(high + span / 4, high > -span ? 0 : high)];
    };
    // Standardised columns are in units of their own, so equal scales would tell little.
    const mostUnequal = points.dimensions === 1 ? 0 : points.scale ? 1.5 : 4;
    this.viewport = new Viewport(points.count && points.count <= 12 ? ranges.map(roomy) : ranges, mostUnequal);
  }

  screenOf([x, y]) {
    return [this.viewport.x(x), y === undefined ? this.viewport.middle[1] : this.viewport.y(y)];
  }

  draw(surface, frame) {
    const { points, findings, message } = this.panel;
    const { viewport } = this;
    const axes = points.words.map((words, j) => ({ title: points.axisTitle(j), words }));
    const overlays = frame ? this.panel.overlays : [];
    const positionOf = (i) => this.screenOf(points.place(i));
    layOutAxes(surface, viewport, axes, surface.width - gramWidth(surface, frame?.run));
    this.preparePoints(surface);
    const alphas = frame?.run.dual && sizedByAlpha(surface, frame, this.radius, this.coinciding);
    if (alphas && this.isLayered) this.growOnLayer(surface, alphas);

    const drawLines =
      frame && (points.hasManyClasses ? drawRegions : drawBoundaries)(surface, points, viewport, frame, overlays);
    drawAxes(surface, viewport, axes);
    surface.clipped(viewport.box, () => {
      if (findings.witness) this.drawProof(surface, findings.witness, positionOf);
      if (frame?.run.dual) linkLeadingTerms(surface, frame, positionOf);
      if (this.isLayered) surface.context.drawImage(this.layer, 0, 0, surface.width, surface.height);
      else this.stampPoints(surface, surface.context);
      if (frame) this.drawChanging(surface, frame, positionOf, alphas);
      drawLines?.();
      if (frame?.run.dual) namePoints(surface, frame, positionOf, viewport.box, this.radius);
      if (points.newRow)
        drawNewRow(
          surface,
          points,
          frame,
          positionOf,
          this.visible.slice(0, FEW_POINTS).map(({ position }) => position),
        );
      if (this.crosshair) this.drawCrosshair(surface);
    });
    if (frame) drawGramBeside(surface, frame, viewport.box);
    if (frame && this.panel.highlight) drawHighlight(surface, this.panel.highlight, frame, this.landmarks(frame));
    const lacksClass = points.editable && points.signs.every((sign) => sign === points.signs[0]);
    if (!frame || lacksClass) drawNote(surface, viewport.box, message ?? this.hint());
    const isSkewed = frame && points.width === 2 && !viewport.isEqual;
    drawFootnote(surface, viewport.box, sampleRemark(this.drawn, points), isSkewed && tr("The axes differ in scale."));
    drawLegend(surface, viewport.box.left, this.panel, frame ? ["old", ...overlays.map(([name]) => name)] : []);
  }

  landmarks({ model }) {
    const { points } = this.panel;
    const boundaryOf = (chosen) =>
      chosen.isFlat || points.hasManyClasses ? null : new Boundary(points, this.viewport, chosen);
    const drop = (chosen, place) => dropTo(chosen, place).map((at) => this.screenOf(at));
    const origin = Array(points.dimensions).fill(0);
    // Standardising moves the origin that the bias is measured from to the middle of the points.
    const fromOrigin = drop(model, points.mean ? Array.from(points.mean.subarray(0, points.dimensions)) : origin);
    return {
      box: this.viewport.box,
      positionOf: (row) => this.screenOf(points.place(row)),
      boundary: (chosen) =>
        points.hasManyClasses ? bordersOf(regionsOf(this.viewport, chosen)) : (boundaryOf(chosen)?.strands ?? []),
      weights: [boundaryOf(model)?.shaft() ?? []],
      bias: fromOrigin.every((end) => this.viewport.holds(end)) ? [fromOrigin] : [],
      gap: (row, chosen) => drop(chosen, points.place(row)),
    };
  }

  hint() {
    const { points } = this.panel;
    if (!points.editable) return tr("Training needs rows of both classes.");
    if (points.trainCount === 0) return tr("Click to add a point. Right-click adds the other class.");
    return tr("Now add a {name} point: pick that class above, then click.", {
      name: points.classTitle(points.classAfter(points.signs[0])),
    });
  }

  /** The points hold still, so a crowd of them is painted once, on a layer of its own. */
  preparePoints(surface) {
    const { points, findings } = this.panel;
    const isDual = Boolean(this.panel.run?.dual);
    const sizedBy = isDual ? `α ${this.panel.run.id}` : findings.mistakes && this.panel.run.id;
    const id = `${points.id} ${this.edits.id} ${this.viewport.id} ${surface.theme.id} ${sizedBy}`;
    if (id === this.layerId) return;
    this.layerId = id;
    if (this.sampled !== points) {
      this.sampled = points;
      this.drawn = points.sample(MOST_ON_PLANE);
      this.coinciding = points.coinciding(this.drawn);
    }
    this.radius = radiusFor(this.drawn.length, this.viewport.box);
    this.spriteFor = isDual
      ? spriteChooser(surface, points, RESTING_SIZE * this.radius, undefined, this.coinciding)
      : spriteChooser(surface, points, this.radius, findings.mistakes, this.coinciding);
    this.visible = [];
    for (const row of this.drawn) {
      const position = this.screenOf(points.place(row));
      if (this.viewport.holds(position) && !this.edits.hidden.has(row)) this.visible.push({ row, position });
    }
    this.isLayered = this.visible.length > FEW_POINTS;
    if (this.isLayered) this.paintLayer(surface);
  }

  paintLayer(surface) {
    Object.assign(this.layer, { width: surface.canvas.width, height: surface.canvas.height });
    this.stampPoints(surface, this.layer.getContext("2d"));
    for (const mark of this.visible) mark.size = 0;
  }

  /** A larger mark covers a smaller one, so the layer is painted anew only when some α has to look smaller. */
  growOnLayer(surface, { sizeOf, spriteFor }) {
    if (this.visible.some(({ row, size }) => sizeOf(row) < size)) this.paintLayer(surface);
    stamping(this.layer.getContext("2d"), surface.ratio, (stamp) => {
      for (const mark of this.visible.filter(({ row, size }) => sizeOf(row) > size)) {
        mark.size = sizeOf(mark.row);
        stamp(spriteFor(mark.row, false), ...mark.position);
      }
    });
  }

  stampPoints(surface, context) {
    stamping(context, surface.ratio, (stamp) => {
      for (const { row, position } of this.visible) stamp(this.spriteFor(row, false), ...position);
      for (const { at, sign } of this.edits.added)
        stamp(spriteOf(surface, { sign, radius: this.radius }), ...this.screenOf(at));
    });
  }

  drawChanging(surface, frame, positionOf, alphas) {
    const { spriteFor } = alphas ?? this;
    stamping(surface.context, surface.ratio, (stamp) => {
      for (const { row, position } of this.visible) {
        const isWrong = frame.isWrong(row);
        if (isWrong || (!this.isLayered && alphas?.sizeOf(row)))
          stamp(spriteFor(row, isWrong), position[0], position[1]);
      }
      // A visited point is always drawn, even where most points are not.
      for (const row of frame.rows.subarray(0, MOST_ON_PLANE)) {
        if (!this.edits.hidden.has(row)) stamp(spriteFor(row, frame.isWrong(row)), ...positionOf(row));
      }
    });
    const radius = alphas?.ringRadius ?? (this.panel.findings.mistakes ? 1.8 : 1) * this.radius;
    ringCulprits(surface, frame, positionOf, radius);
  }

  /** Joins the witnesses of each class: two segments that cross, or a triangle around a point. */
  drawProof(surface, witness, positionOf) {
    for (const sign of this.panel.moment.after.normal ? [-1, 1] : []) {
      const hull = polyline(witness.filter((row) => this.panel.points.signs[row] === sign).map(positionOf));
      hull.closePath();
      surface.fill(hull, surface.theme.proof, 0.1);
      surface.stroke(hull, surface.theme.proof, 1.5);
    }
    boxWitnesses(surface, witness, positionOf, this.radius);
    stamping(surface.context, surface.ratio, (stamp) => {
      for (const row of witness) stamp(this.spriteFor(row, false), ...positionOf(row));
    });
  }

  drawCrosshair(surface) {
    const [x, y] = this.screenOf(this.crosshair);
    const arms = new Path2D(`M${x - 18} ${y}h12m12 0h12M${x} ${y - 18}v12m0 12v12`);
    surface.stroke(arms, surface.theme.accent, 2);
  }
}
