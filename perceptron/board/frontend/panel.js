// One run on the board: its plot and its story.

import { momentOf, pocketAt } from "./model/moment.ts";
import { Points } from "./model/points.ts";
import { Run } from "./model/run.ts";
import { straightLine } from "./model/straight-line.ts";
import { Visits } from "./model/visits.ts";
import { frameOf, restingFrame } from "./playback/frame.ts";
import { Story } from "./story/story.js";
import { plural, tr, withCommas } from "./text/catalogue.ts";
import { Notation } from "./text/notation.ts";
import { dataViewFor, viewFor } from "./views/pictures.js";
import { Surface } from "./views/surface.js";
import { element, setAttribute, setText } from "./widgets/dom.js";

const TOO_FAST_FOR_OLD_CURVE = 20; // updates a second

export class Panel {
  /** @type {import("./text/notation.ts").Term | null} The term that the reader is pointing at. */
  highlight = null;

  /** True while results are hidden and the run has more to come. Nothing may then show what lies ahead. */
  hidesFuture = false;

  /** @type {{ model: object, pivot: number[] | null } | null} A line placed by hand, to draw in place of the run's. */
  byHand = null;

  constructor(board) {
    this.board = board;
    this.redraw = () => board.redraw();
    this.surface = new Surface(element("canvas", { tabindex: 0, role: "img" }), () => board.resized());
    this.story = new Story(this, board);
    this.title = element("p.title");
    const meetTheorem = () => board.requests.send("meet_theorem", { panel: board.panels.indexOf(this) });
    this.remedy = board.requests && element("button.meet-theorem", { onclick: meetTheorem }, tr("Meet its conditions"));
    const plot = element("div.plot", {}, this.surface.canvas, this.remedy);
    this.root = element("div.panel", {}, this.title, plot, this.story.root);
  }

  update({ points, newRow, run, findings, notation, message, title }, isNewScene) {
    if (this.points?.id !== Points.idOf(points, newRow)) this.points = new Points(points, newRow);
    this.points.notation = new Notation(notation);
    if (this.run?.id !== run?.id || this.run?.points !== this.points) {
      this.run = run && new Run(run, this.points);
      this.pocket = null;
    }
    if (run) this.run.visits = findings.visits ? new Visits(findings.visits, points.trainCount) : null;
    Object.assign(this, { allFindings: findings, message, moment: null });
    setText(this.title, (this.title.title = title ?? ""));
    const View = dataViewFor(points, this.run);
    if (isNewScene || this.dataView?.constructor !== View) {
      this.dataView?.dispose?.();
      this.dataView = new View(this);
    }
    this.story.rewrite(Boolean(this.board.payload.following)); // The type should not jitter during a drag.
  }

  /** The view of the data outlives a switch, so that it keeps its zoom. It also stands in while there is no run. */
  showPicture(name) {
    const View = this.run && viewFor(name, this.run);
    if (!View) this.view = this.dataView;
    else if (!(this.view instanceof View) || this.view.run !== this.run) this.view = new View(this, this.run);
    this.isDescribed = false;
    if (this.remedy) this.remedy.hidden = !(name === "proof" && this.allFindings.unmet?.canBeMet);
  }

  /** Whether the plot shows a line by itself, and no update. */
  get isResting() {
    return Boolean(this.byHand || this.board.payload.isPlotOnly);
  }

  /** Where that is not the line at the playhead. A still plot that is sent the averaged line is a plot of that. */
  get restingModel() {
    const { averaged } = this.findings;
    return this.byHand?.model ?? (averaged && this.run.modelOf(averaged.weights));
  }

  get showsData() {
    return this.view === this.dataView;
  }

  /** The plot, for someone who cannot see it. */
  describe(frame) {
    if (!this.showsData) return this.view.describe(frame);
    const { names, dimensions, count } = this.points;
    const features = withCommas(names.slice(0, Math.min(3, dimensions)));
    return plural("Plot of {n} point: {features}", "Plot of {n} points: {features}", count, { features });
  }

  /** What analysis found. It is all about the whole run, so it is held back with the results. */
  get findings() {
    return this.hidesFuture ? {} : this.allFindings;
  }

  setHighlight(term) {
    this.highlight = term;
    this.redraw();
  }

  /** The extra lines that are switched on, as [name, model]. */
  get overlays() {
    if (this.isResting) return [];
    const { run, findings, pocket } = this;
    const [widest, averaged] = [findings.widest, findings.averaged?.weights].map((line) => line && run.modelOf(line));
    const target = this.points.target && straightLine(this.points.target);
    return Object.entries({ target, widest, averaged, pocket: pocket?.model }).filter(
      ([, model]) => model && !model.isFlat,
    );
  }

  draw(player, theme) {
    const frame = this.run && this.frameAt(player);
    this.shown =
      frame && this.isResting ? { ...restingFrame(frame, this.restingModel), pivot: this.byHand?.pivot } : frame;
    if (this.surface.begin(theme)) this.view.draw(this.surface, this.shown);
    // Nobody could listen to a description that changed with every frame.
    if (!player.isMoving || !this.isDescribed) setAttribute(this.surface.canvas, "aria-label", this.describe(frame));
    this.isDescribed = true;
    this.story.draw(frame, theme, player.playing);
  }

  /** Beside another run, this one waits wherever it has nothing more to show. */
  frameAt(player) {
    const { run } = this;
    const step = Math.min(player.step, run.steps);
    const clean = run.cleanVisitsAfter(step);
    const passed = step < player.step ? clean : Math.min(player.passed, clean);
    const isWaiting = step < player.step || passed < player.passed;
    const asking = player.asking && (passed < clean || (step < run.steps && player.isUpdateNext));
    const id = [step, passed, asking, player.quiz].join();
    if (!this.moment || id !== this.momentId) {
      this.momentId = id;
      this.moment = momentOf(run, step, asking, passed);
      this.hidesFuture = player.quiz && !this.moment.isLast;
    }
    const frame = frameOf(this.moment, isWaiting ? 1 : player.progress);
    // At this speed the old curve would only flicker, and it takes as long to trace as the new one.
    const isFast = player.isScrubbing || (player.playing && player.speed > TOO_FAST_FOR_OLD_CURVE);
    if (run.hasCurvedKernel && isFast) frame.old = null;
    frame.isHurried = player.isHurried;
    frame.isRough = run.hasCurvedKernel && player.isScrubbing;
    const records = this.findings.pocket?.records;
    this.pocket = records && pocketAt(run, frame.made, records, this.pocket);
    return frame;
  }

  dispose() {
    for (const part of [this.dataView, this.surface, this.story.chart]) part.dispose?.();
  }
}
