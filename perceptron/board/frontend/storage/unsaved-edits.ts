// Edits that the browser's copy does not hold yet. They wait in the tab's notes, so that a reload cannot lose them.

import { type NumberedRequest, readNote, writeNote } from "./tab-notes.ts";

export const isEdit = ({ kind }: NumberedRequest) => kind === "point" || kind === "clear";

export const isUnsaved = ({ number }: NumberedRequest) => number > (readNote("label")?.acknowledged ?? 0);

export const unsavedEdits = () => (readNote("unsent") ?? []).filter(isUnsaved);

/** The clock keeps the numbers rising across reloads. */
export const numberAfter = (last: number) => Math.max(last + 1, Date.now());

export function keepUntilSaved(request: NumberedRequest): void {
  if (isEdit(request)) writeNote("unsent", [...unsavedEdits(), request]);
}

/** The browser's copy now holds every request up to this number. */
export function markSaved(acknowledged: number): void {
  writeNote("label", { acknowledged });
  writeNote("unsent", unsavedEdits());
}
