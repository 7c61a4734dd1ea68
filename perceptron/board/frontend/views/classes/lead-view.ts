// Many classes in three features or more: each class has a band, and each point stands at its lead over its rival.

import type { ClassModel } from "../../model/classes/class-model.ts";
import { clamp } from "../../model/math.ts";
import type { Points } from "../../model/points.ts";
import type { Run } from "../../model/run.ts";
import type { Frame } from "../../playback/frame.ts";
import { tr } from "../../text/catalogue.ts";
import { classInk } from "../../widgets/theme.js";
import { Backdrop } from "../backdrop.ts";
import { TINT } from "../boundary.js";
import { drawHighlight } from "../highlight.ts";
import { drawFootnote, drawLegend, drawNote, sampleRemark } from "../legend.js";
import { boxWitnesses, radiusFor, ringCulprits, spriteChooser, stamping } from "../marks.js";
import { askedModel } from "../new-row.js";
import { polyline, type Surface } from "../surface.js";
import type { Box, PanelState } from "../view.ts";
import { drawScoreBars } from "./score-bars.ts";

const MOST_MOVING = 1000;
const PROBES = 8;
const MARGIN = { top: 28, bottom: 40 };
const REMARK_HEIGHT = 18;
const WRONG_SHARE = 0.4; // of the plot's width
const PLASTIC_RATIO = 0.754878; // Its multiples scatter evenly, and out of step with `Points.sample`.

/** How far apart the classes' w are. Leads are divided by this, so that growing weights do not push points off. */
function spreadOf({ lines, points }: ClassModel): number {
  let squares = 0;
  for (let j = 0; j < points.width; j++) {
    const mean = lines.reduce((sum, line) => sum + line.weights[j], 0) / lines.length;
    for (const line of lines) squares += (line.weights[j] - mean) ** 2;
  }
  return Math.sqrt(squares) || Number.MIN_VALUE;
}

/** The scale must not move during playback, so it is fitted once, to models from all along the run. */
function fit(points: Points, run: Run | null) {
  const drawn = points.sample(clamp(Math.floor(150_000 / points.width), 200, MOST_MOVING));
  const probes = run ? Array.from({ length: PROBES }, (_, k) => Math.ceil(((k + 1) * run.steps) / PROBES)) : [];
  const reaches = probes.map((step) => {
    const model = run?.roughModelAt(step) as ClassModel;
    const leads = Float64Array.from(drawn, (row) => Math.abs(model.lead(row))).sort();
    return model.isFlat ? 0 : leads[Math.floor(0.99 * drawn.length)] / spreadOf(model);
  });
  return { points, run, drawn, reach: Math.max(0, ...reaches) || 1 };
}

export class LeadView {
  private readonly backdrop = new Backdrop();
  private fitted?: ReturnType<typeof fit>;

  constructor(private readonly panel: PanelState & { message: string | null }) {}

  draw(surface: Surface, frame: Frame | null): void {
    const { panel } = this;
    const { points, run, findings } = panel;
    if (this.fitted?.points !== points || this.fitted.run !== run) this.fitted = fit(points, run);
    const { drawn, reach } = this.fitted;
    const left =
      14 + Math.min(surface.width / 6, Math.max(...points.classes.map((name) => surface.measure(name, 14, 600))));
    const barsWidth = frame ? clamp(0.28 * surface.width, 110, 220) : 0;
    const remark = sampleRemark(drawn, points);
    const height = surface.height - MARGIN.top - MARGIN.bottom - (remark ? REMARK_HEIGHT : 0);
    const box = { left, top: MARGIN.top, width: surface.width - left - barsWidth, height };
    const zero = box.left + WRONG_SHARE * box.width;
    this.backdrop.draw(surface, `${points.id} ${barsWidth}`, () => drawBands(surface, box, zero, points));
    drawLegend(surface, left, panel, []);
    if (!frame) return drawNote(surface, box, panel.message ?? tr("Training needs rows of two classes or more."));

    const asked = askedModel(panel, frame) as ClassModel | null;
    const model = asked ?? (frame.model as ClassModel);
    const [radius, band] = [radiusFor(2 * drawn.length, box), box.height / points.classes.length];
    const scale = (0.95 * (1 - WRONG_SHARE) * box.width) / reach;
    const spread = spreadOf(model);
    const positionOf = (row: number) => [
      clamp(zero + (model.lead(row) / spread) * scale, box.left + radius, box.left + box.width - radius),
      box.top + band * (points.signs[row] + 0.18 + 0.64 * ((row * PLASTIC_RATIO) % 1)),
    ];
    const [spriteFor, witness] = [spriteChooser(surface, points, radius, findings.mistakes), findings.witness ?? []];
    const isWrong = (row: number) => (asked ? asked.isWrong(row) : frame.isWrong(row));
    boxWitnesses(surface, witness, positionOf, radius);
    stamping(surface.context, surface.ratio, (stamp: (sprite: unknown, x: number, y: number) => void) => {
      for (const rows of [drawn, witness, frame.rows.subarray(0, MOST_MOVING)]) {
        for (const row of rows) {
          const [x, y] = positionOf(row);
          stamp(spriteFor(row, isWrong(row)), x, y);
        }
      }
    });
    if (!asked) ringCulprits(surface, frame, positionOf, radius);
    // On the plot, it would hide most of the last class.
    drawFootnote(surface, { left: 0, top: 0, width: surface.width, height: surface.height }, remark);
    drawScoreBars(surface, { ...box, left: surface.width - barsWidth + 16, width: barsWidth - 18 }, frame, asked);
    drawHighlight(surface, panel.highlight, frame, {
      box,
      positionOf,
      boundary: () => [],
      weights: [],
      bias: [],
      gap: () => [],
    });
  }
}

function drawBands(surface: Surface, box: Box, zero: number, { classes }: Points): void {
  const { theme } = surface;
  const [band, right, bottom] = [box.height / classes.length, box.left + box.width, box.top + box.height];
  classes.forEach((name, label) => {
    const [ink, top, height] = [classInk(theme, label), box.top + label * band + 1, band - 2];
    surface.fill({ left: box.left, top, width: zero - box.left, height }, theme.raised);
    surface.fill({ left: zero, top, width: right - zero, height }, ink, TINT);
    surface.write(name, box.left - 8, top + height / 2, {
      ink,
      size: 14,
      weight: 600,
      align: "right",
      room: box.left - 8,
    });
  });
  surface.stroke(polyline([box.top, bottom].map((y) => [zero, y])), theme.ink, 2);
  surface.write(tr("← behind"), zero - 10, bottom + 12, { align: "right" });
  surface.write(tr("ahead →"), zero + 10, bottom + 12);
  const title = tr("Each point's own score, less its rival's");
  surface.write(title, box.left + box.width / 2, bottom + 30, {
    ink: theme.ink,
    size: 14,
    align: "center",
    room: box.width,
  });
}
