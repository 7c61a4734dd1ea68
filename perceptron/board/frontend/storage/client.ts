// The browser's end of the storage, for any host: it takes Python's messages, and gives back reports.

import { allRecords, eraseAll, readParts, worthOf, write } from "./database.ts";
import { takeOverOldCopies } from "./first-release.ts";
import type { Message, Offer, Report, StoredWork } from "./messages.ts";
import { readNote, writeNote } from "./tab-notes.ts";
import { markSaved } from "./unsaved-edits.ts";

const TIME = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  second: "2-digit",
});
export const EMPTY_REPORT: Report = { earlier: [], missing: [], written: 0, hasFailed: false, offer: null };

/** A report is sent only when its gist is new. Parts are known by their keys, so their bytes are left out. */
export const gistOf = ({ offer, ...rest }: Report) =>
  JSON.stringify({ ...rest, offer: offer && [offer.id, Object.keys(offer.parts)] });

/** One for each Python session. Its methods must be called one at a time. */
export class StorageClient {
  /** What this tab had open before this session began. A new tab takes the last work of any tab. */
  readonly previous: Promise<StoredWork | undefined>;
  #report = EMPTY_REPORT;
  #erasure: string | null = null;
  #writtenRevision = 0;
  #arrived = new Map<string, string>();

  constructor(earlierWrites: Promise<unknown>) {
    this.previous = earlierWrites
      .then(takeOverOldCopies)
      .catch(() => null) // The old copies stay where they are, for another try.
      .then(allRecords)
      .then((records) => records.find(({ id }) => id === readNote("open")) ?? records.find(({ isOpen }) => isOpen))
      .catch(() => undefined); // The first write will fail too, and that is reported.
  }

  async answer(message: Message): Promise<Report> {
    const previous = await this.previous;
    const report: Report = { ...this.#report, offer: null, missing: [] };
    try {
      if (previous && !message.isRestored) {
        writeNote("open", previous.id);
        report.offer = await offer(previous.id, previous, message.wanted);
      } else {
        await this.#save(message, report);
      }
      const records = await allRecords();
      const shown = [message.open?.id, message.openedFrom, report.offer?.id];
      report.earlier = records
        .filter((record) => worthOf(record) !== "nothing" && !shown.includes(record.id))
        .map(({ id, title, rows, worth, savedAt }) => ({ id, title, rows, worth, time: TIME.format(savedAt) }));
      const asked = records.find(({ id }) => id === message.askedFor);
      if (message.askedFor) report.offer = await offer(message.askedFor, asked, message.wanted);
    } catch {
      report.hasFailed = Boolean(message.open);
      markSaved(message.acknowledged); // These edits must not be replayed on older work.
      const id = message.isRestored ? message.askedFor : previous?.id;
      report.offer = id ? { id, record: null, parts: {} } : null; // Python must not wait for it.
    }
    return (this.#report = report);
  }

  async #save({ erasure, open, closed, parts, acknowledged }: Message, report: Report): Promise<void> {
    if (erasure !== this.#erasure) {
      await eraseAll();
      [this.#erasure, this.#writtenRevision, report.written, report.hasFailed] = [erasure, 0, 0, false];
    }
    for (const [key, part] of Object.entries(parts)) this.#arrived.set(key, part);
    // Work that cannot be written, such as a table that is too large, must not keep later work from being written.
    let closedHasFailed = false;
    for (const work of closed.filter(({ revision }) => revision > report.written)) {
      const missing = await write(work, { isOpen: false }, this.#arrived).catch(() => null);
      closedHasFailed ||= !missing;
      report.missing.push(...(missing ?? []));
      if (!closedHasFailed && report.missing.length === 0) report.written = work.revision;
    }
    if (open && open.revision !== this.#writtenRevision) {
      const missing = await write(open, { isOpen: true, acknowledged }, this.#arrived);
      report.missing.push(...missing);
      if (missing.length) return;
      this.#writtenRevision = open.revision;
      writeNote("open", open.id);
    }
    markSaved(acknowledged);
    report.hasFailed = closedHasFailed;
    if (!closedHasFailed && report.missing.length === 0) this.#arrived.clear();
  }
}

async function offer(id: string, record: StoredWork | undefined, wanted: string[]): Promise<Offer> {
  const parts = record && (await readParts(wanted.length ? wanted : record.parts.slice(0, 4)));
  return record && parts ? { id, record, parts } : { id, record: null, parts: {} };
}
