// Carries the storage's messages between Python and the browser's database.

import { EMPTY_REPORT, gistOf, StorageClient } from "../../storage/client.ts";

export class KeptWork {
  #client = new StorageClient(Promise.resolve());
  #said = gistOf(EMPTY_REPORT);
  #numbered = 0;
  #exchange = null;
  #turn = Promise.resolve();
  #isQueued = false;

  /** `onreport` takes each report that says something new, once Python has it too. */
  constructor(onreport) {
    this.onreport = onreport;
  }

  async hasWork() {
    return Boolean(await this.#client.previous);
  }

  /** `exchange` takes a report or null, and promises Python's next message. */
  connect(exchange) {
    this.#exchange = exchange;
    addEventListener("focus", () => this.update()); // Another tab may have added to Earlier work.
    return this.update();
  }

  /** Goes on until neither side has anything new to say. */
  update() {
    if (this.#exchange && !this.#isQueued) {
      this.#isQueued = true;
      document.documentElement.dataset.saving = "";
      this.#turn = this.#turn
        .then(() => this.#settle())
        .catch(reportError)
        .then(() => document.documentElement.toggleAttribute("data-saving", this.#isQueued));
    }
    return this.#turn;
  }

  async #settle() {
    this.#isQueued = false;
    let message = await this.#exchange(null);
    for (;;) {
      const report = await this.#client.answer(message);
      const said = gistOf(report);
      if (said === this.#said) return;
      this.#said = said;
      message = await this.#exchange({ ...report, session: message.session, number: ++this.#numbered });
      this.onreport(report);
    }
  }
}
