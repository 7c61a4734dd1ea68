// Three features: the points in a box that the user can turn, and the plane among them.

import type { LinearModel } from "../../model/linear-model.ts";
import type { Model } from "../../model/model.ts";
import type { Points } from "../../model/points.ts";
import type { Frame } from "../../playback/frame.ts";
import { tr } from "../../text/catalogue.ts";
import { Backdrop } from "../backdrop.ts";
import { drawWeightArrow } from "../drawing.ts";
import { drawHighlight, dropTo } from "../highlight.ts";
import { sizedByAlpha } from "../kernel/alphas.js";
import { LINE_STYLES, drawFootnote, drawLegend, drawNote, flatRemark, sampleRemark } from "../legend.js";
import { boxWitnesses, radiusFor, ringCulprits, spriteChooser, stamping } from "../marks.js";
import { drawNewRow } from "../new-row.js";
import type { Surface } from "../surface.js";
import type { Box, PanelState } from "../view.ts";
import { Camera } from "./camera.ts";
import { Cuboid } from "./cuboid.ts";
import { collide, layOutLabels } from "./labels.ts";
import { arrowOf, drawLabels, drawStems, drawWalls, outlineOf } from "./scenery.ts";
import { listenForTurns } from "./turning.ts";
import { dot, type Vector } from "../../model/vectors.ts";

type Overlay = [name: keyof typeof LINE_STYLES, model: Model];

interface Panel extends PanelState {
  showsData: boolean;
  overlays: Overlay[];
  message: string | null;
  surface: Surface;
  redraw(): void;
}

const MOST_IN_SPACE = 2000;
const MOST_WITH_STEMS = 30;
const [LEGEND_HEIGHT, FOOTNOTE_HEIGHT] = [26, 20];
const PLANE_TINT = 0.2;

/** Where everything stands that only new points, a turn or a new size can move. */
function arrange(surface: Surface, points: Points, cuboid: Cuboid, camera: Camera, box: Box) {
  const drawn = points.sample(MOST_IN_SPACE);
  const axes = points.words.map((words, j) => ({ title: points.axisTitle(j), words }));
  const marks = Array.from(drawn, (row) => {
    const at = cuboid.inScene(points.place(row));
    return { row, at, position: camera.project(at), nearness: dot(at, camera.towards) };
  });
  return {
    id: `${points.id} ${camera.id}`,
    marks: marks.sort((a, b) => a.nearness - b.nearness),
    coinciding: points.coinciding(drawn),
    radius: radiusFor(2 * drawn.length, box), // The box fills about half of the plot.
    ...layOutLabels(cuboid, camera, axes, box, (text, size) => surface.measure(text, size)),
  };
}

export class SpaceView {
  private readonly camera = new Camera();
  private readonly backdrop = new Backdrop();
  private readonly lifetime = new AbortController();
  private fitted?: { points: Points; cuboid: Cuboid };
  private arranged?: ReturnType<typeof arrange>;

  constructor(private readonly panel: Panel) {
    const turn = (dx: number, dy: number) => {
      if (panel.showsData) this.camera.turn(dx, dy);
      panel.redraw();
    };
    listenForTurns(panel.surface.canvas, turn, this.lifetime.signal);
  }

  draw(surface: Surface, frame: Frame | null): void {
    const { camera, panel } = this;
    const { points, findings } = panel;
    const box = { left: 0, top: LEGEND_HEIGHT, width: surface.width, height: surface.height - LEGEND_HEIGHT };
    const sceneBox = { ...box, height: box.height - FOOTNOTE_HEIGHT };
    if (this.fitted?.points !== points) this.fitted = { points, cuboid: Cuboid.around(points) };
    const { cuboid } = this.fitted;
    camera.frame(sceneBox, cuboid.halves);
    if (this.arranged?.id !== `${points.id} ${camera.id}`)
      this.arranged = arrange(surface, points, cuboid, camera, sceneBox);
    const { marks, coinciding, radius, grid, labels } = this.arranged;

    const alphas = frame?.run.dual ? sizedByAlpha(surface, frame, radius, coinciding) : null;
    const spriteFor = alphas?.spriteFor ?? spriteChooser(surface, points, radius, findings.mistakes, coinciding);
    const positionOf = (row: number) => camera.project(cuboid.inScene(points.place(row)));
    const stampAll = (chosen: { row: number; position: Vector }[], judge = frame) =>
      stamping(surface.context, surface.ratio, (stamp: (sprite: unknown, x: number, y: number) => void) => {
        for (const { row, position } of chosen)
          stamp(spriteFor(row, judge?.isWrong(row) ?? false), position[0], position[1]);
      });
    const overlays = frame ? panel.overlays : [];
    const section = frame ? cuboid.section(frame.model) : [];
    const normal = frame?.model.normal && section.length ? cuboid.normalInScene(frame.model.normal) : null;
    const arrow = normal && arrowOf(camera, section, normal);

    this.backdrop.draw(surface, `${this.arranged.id} ${findings.mistakes && frame?.run.id} ${alphas?.id}`, () => {
      drawWalls(surface, cuboid, camera, grid);
      if (marks.length <= MOST_WITH_STEMS) drawStems(surface, cuboid, camera, marks);
      if (points.newRow) drawStems(surface, cuboid, camera, [{ at: cuboid.inScene(points.place(points.count)) }]);
      stampAll(marks, null);
    });
    stampAll(marks.filter(({ row }) => frame?.isWrong(row)));
    drawLabels(surface, arrow ? labels.filter((label) => !collide(label, arrow.label)) : labels);
    if (frame && normal) {
      // The plane veils every mark, and those on its near side are then stamped again.
      const { model } = frame;
      const nearSide = dot(normal, camera.towards) >= 0 ? 1 : -1;
      const isNear = ({ row }: { row: number }) => nearSide * model.score(row) >= 0;
      surface.fill(outlineOf(section, camera), surface.theme.accent, PLANE_TINT);
      surface.stroke(outlineOf(section, camera), surface.theme.ink, 2);
      stampAll(marks.filter(isNear));
      if (arrow) surface.clipped(sceneBox, () => drawWeightArrow(surface, arrow.foot, arrow.tip));
    }

    if (frame) {
      const others: Overlay[] = frame.old ? [...overlays, ["old", frame.old]] : overlays;
      for (const [name, model] of others) {
        const { ink, width, dash } = LINE_STYLES[name];
        surface.stroke(outlineOf(cuboid.section(model), camera), surface.theme[ink], width, dash);
      }
      // Culprits and witnesses are always in sight, even where most points are not drawn.
      const witness = findings.witness ?? [];
      stampAll(
        [...witness, ...frame.rows.subarray(0, MOST_IN_SPACE)].map((row) => ({ row, position: positionOf(row) })),
      );
      boxWitnesses(surface, witness, positionOf, radius);
      ringCulprits(surface, frame, positionOf, findings.mistakes ? 1.8 * radius : radius);
      const drop = (model: LinearModel, place: Vector) =>
        dropTo(model, place).map((at) => camera.project(cuboid.inScene(at)));
      drawHighlight(surface, panel.highlight, frame, {
        box: sceneBox,
        positionOf,
        boundary: (model) =>
          [cuboid.section(model).map(camera.project)].map((corners) => [...corners, ...corners.slice(0, 1)]),
        weights: arrow ? [[arrow.foot, arrow.tip]] : [],
        bias: [],
        gap: (row, model) => drop(model, points.place(row)),
      });
    }
    drawNewRow(surface, points, frame, positionOf, arrow ? [arrow.foot, arrow.tip, arrow.label.centre] : []);
    if (section.length === 0) drawNote(surface, box, this.whyNoPlane(frame));
    drawFootnote(surface, box, tr("Drag to turn it."), sampleRemark(marks, points));
    drawLegend(surface, 8, panel, frame ? ["old", ...overlays.map(([name]) => name)] : []);
  }

  dispose(): void {
    this.lifetime.abort();
    this.panel.surface.canvas.style.cursor = "";
  }

  private whyNoPlane(frame: Frame | null): string {
    const { points, message } = this.panel;
    if (!frame) return message ?? tr("Training needs rows of both classes.");
    if (frame.model.isFlat) return flatRemark(frame);
    const name = points.classTitle(frame.model.predict(0));
    return tr("The plane is out of view: all of this box is on the {name} side.", { name });
  }
}
