// The two classes that a visit is about.

import type { ClassModel } from "../../model/classes/class-model.ts";
import { type Frame, picturedRow } from "../../playback/frame.ts";

export interface Contest {
  row: number;
  own: number;
  rival: number;
}

/** Null at the start, and while the result is hidden. */
export function contestOf(frame: Frame): Contest | null {
  const row = picturedRow(frame);
  if (row === undefined || frame.asking) return null;
  return { row, own: frame.run.points.signs[row], rival: (frame.before as ClassModel).rival(row) };
}
