// The page with Python inside it: joins the board, the worker, the browser's storage and the dialogs.

import { keepUntilSaved, numberAfter, unsavedEdits } from "../../storage/unsaved-edits.ts";
import { tr } from "../../text/catalogue.ts";
import { download, element } from "../../widgets/dom.js";
import { Conversation, showWithNotices } from "../conversation.js";
import { Status } from "../status.js";
import { isEmbedded, linkToken, markAsOpened, ownAddress, wasOpened } from "./address.js";
import { aboutDialog, earlierWorkDialog, exportDialog, lessonsDialog } from "./dialogs.js";
import { KeptWork } from "./kept-work.js";
import { masthead } from "./masthead.js";
import { pageBoard } from "./page-board.js";
import { sourceOf } from "./parts.js";
import { startPython } from "./python.js";
import { TableDialog } from "./table-dialog.js";

export class LivePage {
  status = new Status();
  conversation = new Conversation((payload) => this.show(payload), this.status);
  // A frame in someone's page always shows what its link holds.
  keptWork = isEmbedded() ? null : new KeptWork((report) => this.takeReport(report));
  earlier = [];
  editsBeforeReload = this.keptWork ? unsavedEdits() : [];
  lastNumber = 0;

  constructor(recording, newSwitch, options) {
    Object.assign(this, { newSwitch, options });
    this.makeBoard(recording);
    this.board.root.classList.add("opening");
    this.board.update(this.recorded);
  }

  /** Python keeps the work, and its next answer is in the new language. */
  switchTo(recording) {
    const [old, wasRecorded] = [this.board, this.board.payload === this.recorded];
    const { scene, cue } = old.payload;
    this.makeBoard(recording);
    this.board.root.classList.toggle("opening", old.root.classList.contains("opening"));
    this.recorded = { ...this.recorded, scene, cue };
    this.board.takeOverFrom(old, wasRecorded ? this.recorded : old.payload);
    this.conversation.refresh();
  }

  makeBoard({ payload, lessons }) {
    const { site, mostBytesRead } = this.options;
    this.recorded = payload;
    const address = site ?? ownAddress();
    const send = (request) => this.send("address" in request ? { ...request, address } : request);
    const board = (this.board = pageBoard(send));
    this.table = new TableDialog(board, mostBytesRead);

    const button = (label, onclick) => element("button.text", { onclick }, label);
    this.earlierButton = button(tr("Earlier work"), () => earlierWorkDialog(board, this.earlier));
    this.earlierButton.hidden = this.earlier.length === 0;
    const buttons = [
      button(tr("Lessons"), () => lessonsDialog(board, lessons)),
      button(tr("Upload a table"), () => this.table.open()),
      this.earlierButton,
      button(tr("About"), () => aboutDialog(board)),
      this.newSwitch(),
    ];
    board.root.prepend(masthead(element("nav", {}, ...buttons)));
    board.root.append(this.status.root, this.table.root);
  }

  send(request) {
    const numbered = { ...request, number: (this.lastNumber = numberAfter(this.lastNumber)) };
    if (this.keptWork) keepUntilSaved(numbered);
    return this.conversation.send(numbered);
  }

  /** Rejects if Python cannot start. */
  async start() {
    const { recorded, keptWork } = this;
    const starting = startPython();
    starting.catch(() => {}); // It is awaited below.
    const token = linkToken();
    const hasWork = await keptWork?.hasWork();
    const saved = hasWork && wasOpened() ? null : sourceOf("experiment");
    // The recording stays hidden where something else is about to take its place.
    const isRecordingRight = token === null && (!hasWork || Boolean(await saved));
    this.board.root.classList.toggle("opening", !isRecordingRight);
    const waiting = token === null ? tr("Bringing back your work…") : tr("Opening the link…");
    this.status.progress(isRecordingRight ? tr("Starting Python. Your clicks are kept.") : waiting, null);

    const call = await starting;
    await call("start", { token: token ?? "", saved: await saved });
    await keptWork?.connect((report) => call("exchange", report));
    if (keptWork) markAsOpened();
    addEventListener("hashchange", () => this.openLink());
    const carryOn = { kind: "carry_on", scene: recorded.scene, cue: recorded.cue.id };
    const isSameWork = token === null && !(hasWork && (await saved));
    const first = [...(isRecordingRight ? [carryOn] : []), ...(isSameWork ? this.editsBeforeReload : [])];
    this.conversation.connect((requests) => call("answer", requests), first);
  }

  openLink() {
    const token = linkToken();
    if (token === null) return;
    this.board.requests.send("link", { token });
    if (this.keptWork) markAsOpened();
  }

  /** A payload also carries, once, the answers to the page's own requests. */
  show(payload) {
    const { board } = this;
    board.root.classList.remove("opening");
    showWithNotices(board, payload);
    document.documentElement.dataset.python = "ready";
    if (payload.table) this.table.show(payload.table);
    if (payload.export) exportDialog(board, payload.export);
    if (payload.download) download(new Blob([payload.download.content]), payload.download.name);
    this.keptWork?.update();
  }

  takeReport({ earlier, hasFailed, offer }) {
    this.earlier = earlier;
    this.earlierButton.hidden = earlier.length === 0;
    if (offer) this.conversation.refresh();
    if (hasFailed) {
      this.board.notify(
        tr("This browser could not keep your work: its storage is full or switched off. Save it with Export."),
      );
    }
  }
}
