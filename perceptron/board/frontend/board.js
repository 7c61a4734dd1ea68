// The board: panels under one transport, and the loop that draws them. It knows nothing of its host.

import { Bar } from "./bar/bar.js";
import { Editor } from "./editing/editor.js";
import { listenForGestures } from "./editing/gestures.js";
import { Lesson } from "./exercises/lesson.js";
import { SketchPad } from "./editing/sketch-pad.js";
import { Panel } from "./panel.js";
import { check } from "./payload/check.ts";
import { PAYLOAD } from "./payload/shape.generated.ts";
import { keyHelp, listenForKeys } from "./playback/keys.js";
import { Player } from "./playback/player.js";
import { Transport } from "./playback/transport.js";
import { Requests } from "./requests.ts";
import { LinkSharing } from "./sharing/link.js";
import { Introduction } from "./story/introduction.js";
import { language, tr } from "./text/catalogue.ts";
import { Toolbar } from "./toolbar.js";
import { ViewSwitch } from "./view-switch.js";
import { element, setAttribute, setText } from "./widgets/dom.js";
import { readTheme } from "./widgets/theme.js";

const NARROW = 620; // pixels
const NOTICE_MS = 4000;
const LONGEST_FRAME_SECONDS = 0.25; // A hidden tab should not come back to a run that has raced ahead.

export class Board {
  panels = [];
  lifetime = new AbortController();

  /**
   * Without `send` there is no Python to ask, and the board only replays. With `takesPageKeys` it answers the
   * keyboard anywhere on the page, and not only while it has the focus.
   *
   * @param {ParentNode} parent
   * @param {{ send?: import("./requests.ts").Send, takesPageKeys?: boolean }} options
   */
  constructor(parent, { send, takesPageKeys = false } = {}) {
    this.requests = send ? new Requests(send) : null;
    this.player = new Player(() => this.redraw());
    this.editor = new Editor(this);
    this.sharing = new LinkSharing(this);
    this.introduction = new Introduction(this);
    this.bar = new Bar(this);
    this.lesson = new Lesson(this);
    this.toolbar = new Toolbar(this);
    this.transport = new Transport(this.player);
    this.viewSwitch = new ViewSwitch(this);
    this.stage = element("div.stage", {}, this.viewSwitch.root);
    this.help = keyHelp();
    this.notice = element("p.notice", { role: "status" });
    this.announcer = element("p.unseen", { role: "status" });
    this.root = element("section.board", {
      "data-testid": "board",
      tabindex: -1,
      lang: language,
      "aria-label": tr("Perceptron board"),
    });
    this.root.append(
      this.bar.root,
      this.toolbar.root,
      this.stage,
      this.transport.root,
      this.notice,
      this.announcer,
      this.help,
    );
    this.root.prepend(this.lesson.root, this.introduction.root);
    parent.append(this.root);

    const { signal } = this.lifetime;
    listenForKeys(this, takesPageKeys ? window : this.root);
    addEventListener("pointerdown", (event) => this.toolbar.closeMenus(event.composedPath()), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.toolbar.closeMenus(), { signal });
    addEventListener("resize", () => this.resized(), { signal });
    document.addEventListener("fullscreenchange", () => this.layOut(this.root.matches(":fullscreen")), { signal });
    document.fonts.ready.then(() => this.redraw());
  }

  /**
   * With `carryOn`, the view and the playhead stay put whatever the payload says.
   *
   * @param {import("./payload/shape.generated.ts").Payload} payload
   */
  update(payload, carryOn = false) {
    check(payload, PAYLOAD);
    const [last, { player, panels }] = [this.payload, this];
    this.payload = payload;
    this.theme = readTheme(this.root); // This comes first, while the browser's styles are still up to date.
    this.requests?.acknowledge(payload.acknowledged ?? 0);
    while (panels.length < payload.panels.length) this.addPanel();
    const isNewScene = !carryOn && payload.scene !== last?.scene;
    const runIds = () => panels.map((panel) => panel.run?.id).join();
    const lastRunIds = runIds();
    payload.panels.forEach((fields, k) => panels[k].update(fields, isNewScene));
    this.viewSwitch.update(payload);

    if (!this.requests?.waiting("hide").length && (this.requests || !last)) player.quiz = Boolean(payload.hidesResults);
    const runs = panels.map((panel) => panel.run).filter(Boolean);
    player.follow(runs, runIds() !== lastRunIds);
    if (!carryOn && payload.cue.id !== last?.cue.id) {
      if (isNewScene) player.chosenSpeed = null;
      player.open(payload.cue.step);
    }
    this.root.classList.toggle("pair", panels.length > 1);
    this.root.style.setProperty("--taken", `${payload.taken ?? 0}px`);
    this.root.classList.toggle("plot-only", Boolean(payload.isPlotOnly));
    this.editor.update(isNewScene);
    this.sketchPad.update();
    this.lesson.update(isNewScene);
    this.bar.update(payload.bar);
    this.sharing.update(payload.link);
    this.transport.below.hidden = !payload.hasBelow;
    this.toolbar.draw();
    this.draw();
  }

  /** A board writes its labels once, so another language takes a new board. It goes on where the old one was. */
  takeOverFrom(old, payload = old.payload) {
    const { step, passed, playing, chosenSpeed } = old.player;
    if (payload) this.update(payload);
    old.dispose(); // Any sooner, and the page would shrink and lose its scroll position.
    this.player.seek(step, passed);
    this.player.chosenSpeed = chosenSpeed;
    if (playing) this.player.play();
    if (old.lesson.questions) this.lesson.questions?.takeOverFrom(old.lesson.questions);
  }

  addPanel() {
    const panel = new Panel(this);
    if (this.panels.push(panel) === 1) {
      listenForGestures(panel.surface, this.editor);
      this.sketchPad = new SketchPad(this, panel.surface);
    }
    this.stage.append(panel.root);
  }

  resized() {
    if (!this.root.isConnected) return; // A board that has left the page has no styles to read.
    this.root.classList.toggle("narrow", this.root.clientWidth < NARROW);
    this.theme = readTheme(this.root);
    for (const panel of this.panels) panel.story.rewrite();
    this.draw(); // A resized canvas would be stretched until the next frame.
  }

  /** Asks for a frame. */
  redraw() {
    this.frameRequest ??= requestAnimationFrame((now) => {
      this.player.advance(Math.min(LONGEST_FRAME_SECONDS, (now - (this.lastFrame ?? now)) / 1000));
      this.lastFrame = this.player.isMoving ? now : null;
      this.draw();
    });
  }

  draw() {
    const { player, panels } = this;
    cancelAnimationFrame(this.frameRequest); // This call does that frame's work.
    this.frameRequest = null;
    if (panels.length === 0 || this.lifetime.signal.aborted) return;
    this.introduction.draw();
    this.editor.handLine.draw();
    for (const panel of panels) panel.draw(player, this.theme);
    this.lesson.questions?.plot.draw(this.theme);
    this.transport.draw();
    const state = {
      points: panels[0].points.trainCount,
      steps: player.steps,
      step: player.step,
      run: panels[0].run?.id ?? "",
    };
    const weights = panels[0].moment?.after.weights.join(" ") ?? "";
    for (const [name, value] of Object.entries({ ...state, weights })) setAttribute(this.root, `data-${name}`, value);
    this.afterDraw?.();
    if (player.isMoving) this.redraw();
    else this.lastFrame = null;
  }

  get isPresenting() {
    return this.root.classList.contains("presenting");
  }

  /** Where the browser has no full screen, filling its window will do. */
  present(isOn) {
    this.layOut(isOn);
    if (isOn) this.root.requestFullscreen?.().catch(() => {});
    else if (this.root.matches(":fullscreen")) document.exitFullscreen();
  }

  layOut(isPresenting) {
    this.root.classList.toggle("presenting", isPresenting);
    this.toolbar.draw();
    this.resized();
  }

  toggleQuiz() {
    this.player.quiz = !this.player.quiz;
    this.requests?.send("hide", { isOn: this.player.quiz });
    this.player.pause();
    this.toolbar.draw();
    this.notify(this.player.quiz ? tr("Each result is hidden until the next press.") : tr("Results show at once."));
  }

  /** @param {string} text */
  notify(text, stays = false) {
    setText(this.notice, text);
    clearTimeout(this.noticeTimer);
    const timeToRead = Math.max(NOTICE_MS, 60 * text.length);
    if (!stays) this.noticeTimer = setTimeout(() => setText(this.notice, ""), timeToRead);
  }

  /** Says something to screen readers alone. */
  announce(text) {
    setText(this.announcer, text);
  }

  dispose() {
    this.lifetime.abort();
    this.lesson.putQuestionsAway();
    for (const panel of this.panels) panel.dispose();
    this.root.remove();
  }
}
