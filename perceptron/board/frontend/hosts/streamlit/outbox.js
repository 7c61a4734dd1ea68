// Requests to Python. Each is numbered and repeated until its number comes back, so none is lost
// in a burst, a dropped connection or a restart, and none is carried out twice.

import { isEdit, isUnsaved, keepUntilSaved, numberAfter, unsavedEdits } from "../../storage/unsaved-edits.ts";
import { rerunPage } from "./rerun.js";

const SEND_AGAIN_MS = 1500;

export class Outbox {
  constructor(isKept) {
    this.isKept = isKept;
    this.requests = isKept ? unsavedEdits() : [];
    this.acknowledged = this.last = 0;
    this.post = null;
  }

  /** What Python has yet to answer. */
  get waiting() {
    return this.requests.filter((request) => request.number > this.acknowledged);
  }

  /** Returns the number that the request was given. */
  send(request) {
    this.last = numberAfter(Math.max(this.last, this.acknowledged));
    this.requests.push({ ...request, number: this.last });
    if (this.isKept) keepUntilSaved(this.requests.at(-1));
    this.trim();
    this.flush();
    return this.last;
  }

  /** `post` is null while the server is not ready for requests. */
  connect(post, acknowledged) {
    const wasConnected = Boolean(this.post);
    this.post = post;
    if (post) this.acknowledged = acknowledged;
    this.trim();
    if (!wasConnected || this.waiting.length === 0) this.flush();
  }

  flush() {
    clearTimeout(this.timer);
    const requests = this.waiting;
    if (!this.post || requests.length === 0) return;
    this.post({ requests, at: performance.now() });
    this.timer = setTimeout(() => {
      rerunPage();
      this.flush();
    }, SEND_AGAIN_MS);
  }

  /** An edit is only safe to forget once the browser's own copy holds it. */
  trim() {
    this.requests = this.requests.filter((request) =>
      this.isKept && isEdit(request) ? isUnsaved(request) : request.number > this.acknowledged,
    );
  }

  close() {
    clearTimeout(this.timer);
  }
}
