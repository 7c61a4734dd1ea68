// The playhead. `step` updates have been made, and then `passed` visits that changed nothing.

import { clamp } from "../model/math.ts";

export const SLOWEST = 0.1; // moves a second
const SLOWEST_BY_DEFAULT = 0.5;
const TOO_FAST_FOR_BEATS = 3;
const SCRUBBER_REST_MS = 150;
const PRESS_SECONDS = 1.4;
const LONGEST_ANIMATION_SECONDS = 6;

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Player {
  runs = [];
  steps = 0;
  moves = 0; // the updates, and the clean visits if those are shown
  step = 0;
  passed = 0;
  progress = 1; // of the last move's animation
  playing = false;
  isScrubbing = false; // Has the scrubber only just moved? A frame may then leave out what is slow to draw.
  quiz = false; // Hide each result until the following press.
  asking = false;
  atEnd = true;
  chosenSpeed = null;
  due = 0; // The share of the wait for the next move that has passed.

  constructor(onchange) {
    this.onchange = onchange;
  }

  get fastest() {
    return Math.max(60, this.moves / 3);
  }

  /** Until the user chooses, a run takes a minute or three, and a short one plays slowly enough to read. */
  get speed() {
    const seconds = this.visitsEveryPoint ? 180 : 60;
    const suited = this.quiz ? 0 : this.moves / seconds; // It would tell how long a hidden run is.
    return clamp(this.chosenSpeed ?? Math.max(SLOWEST_BY_DEFAULT, suited), SLOWEST, this.fastest);
  }

  get isMoving() {
    return this.playing || this.progress < 1;
  }

  get isHurried() {
    return this.isScrubbing || (this.playing && this.speed >= TOO_FAST_FOR_BEATS);
  }

  get visitsEveryPoint() {
    return this.runs.some((run) => run.visits);
  }

  get isUpdateNext() {
    return this.passed === this.cleanVisitsAfter(this.step);
  }

  cleanVisitsAfter(step) {
    return Math.max(0, ...this.runs.map((run) => (step <= run.steps ? run.cleanVisitsAfter(step) : 0)));
  }

  /** Takes the runs on show. If they `areNew`, a playhead at the end stays at the end, and any other stays put. */
  follow(runs, areNew) {
    this.runs = runs;
    this.steps = Math.max(0, ...runs.map((run) => run.steps));
    this.moves = Math.max(0, ...runs.map((run) => run.visits?.count ?? run.steps));
    if (areNew && this.atEnd) this.moveTo(Infinity, Infinity);
    else this.moveTo(this.step, this.passed);
    if (areNew) Object.assign(this, { asking: false, progress: 1 });
    this.asking &&= !this.atEnd;
    this.playing &&= !this.atEnd;
    this.onchange();
  }

  /** Opens on `step`. With null it plays from the start, or for a reader who prefers stillness, shows the end. */
  open(step) {
    if (step !== null || this.quiz) return this.seek(step ?? 0);
    if (prefersStillness()) return this.seekEnd();
    this.seek(0);
    this.play();
  }

  seek(step, passed = 0) {
    this.moveTo(step, passed);
    Object.assign(this, { progress: 1, playing: false, asking: false, isScrubbing: false });
    this.onchange();
  }

  scrubTo(step) {
    this.seek(step);
    this.isScrubbing = true;
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.isScrubbing && this.pause(), SCRUBBER_REST_MS);
  }

  seekEnd() {
    this.seek(Infinity, Infinity);
  }

  pause() {
    this.seek(this.step, this.passed);
  }

  next() {
    const asks = this.quiz && !this.asking;
    this.pause();
    if (this.atEnd) return;
    if (asks) this.asking = true;
    else this.moveOn(1, !prefersStillness());
  }

  previous() {
    if (this.asking) this.pause();
    else if (this.passed > 0 || this.step === 0) this.seek(this.step, this.passed - 1);
    else this.seek(this.step - 1, Infinity);
  }

  play() {
    if (this.atEnd) this.seek(0);
    else this.pause();
    Object.assign(this, { playing: !this.atEnd, due: Math.max(0.5, 1 - this.speed / 2) });
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  advance(seconds) {
    const duration = this.playing ? Math.min(0.8 / this.speed, LONGEST_ANIMATION_SECONDS) : PRESS_SECONDS;
    this.progress = Math.min(1, this.progress + seconds / duration);
    if (!this.playing) return;
    this.due += seconds * this.speed;
    const moves = Math.floor(this.due);
    if (moves === 0) return;
    this.due -= moves;
    this.moveOn(moves, this.speed < TOO_FAST_FOR_BEATS && !prefersStillness());
    this.playing = !this.atEnd;
  }

  moveOn(moves, isAnimated) {
    let [step, passed] = this.visitsEveryPoint ? [this.step, this.passed + moves] : [this.step + moves, 0];
    while (step < this.steps && passed > this.cleanVisitsAfter(step)) passed -= this.cleanVisitsAfter(step++) + 1;
    this.moveTo(step, passed);
    this.progress = isAnimated ? 0 : 1;
  }

  moveTo(step, passed) {
    this.step = clamp(step, 0, this.steps);
    this.passed = clamp(passed, 0, this.cleanVisitsAfter(this.step));
    this.atEnd = this.step === this.steps && this.isUpdateNext;
  }
}
