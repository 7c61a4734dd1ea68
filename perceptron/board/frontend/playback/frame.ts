// One frame of a visit's animation. Every view, and the story, draws the same frame.

import type { LinearModel } from "../model/linear-model.ts";
import { clamp } from "../model/math.ts";
import type { Moment } from "../model/moment.ts";

/**
 * An update goes through "scored", "judged" and "changing", and rests on "changed". A visit that needs no update rests
 * on "judged". "asked" takes the place of them all while the result is hidden.
 */
export type Beat = "start" | "asked" | "scored" | "judged" | "changing" | "changed";

// When each beat begins, as a share of the visit's time.
const JUDGED = 0.2;
const CHANGING = 0.45;
const CHANGED = 0.8;

export interface Frame extends Moment {
  beat: Beat;
  lastBeat: Beat; // the one that this visit rests on
  made: number; // the number of updates that `current` has had
  change: number; // how far the weights have moved from `before` to `after`, from 0 to 1
  current: LinearModel; // the exact weights to print: `before` until the beat "changed"
  model: LinearModel; // the one to draw, which glides during the beat "changing"
  old: LinearModel | null; // the one that it has left
  isGliding: boolean;
  ringGrowth: number;
  isHurried?: boolean; // Are the updates passing too fast to be looked at one by one?
  isRough?: boolean; // Will it be gone so soon that a curve may be traced coarsely?

  /** Whether to mark a row as wrong. None is marked while the result is hidden. */
  isWrong(row: number): boolean;
}

function beatOf({ asking, rows, update }: Moment, progress: number): Beat {
  if (rows.length === 0) return "start";
  if (asking) return "asked";
  if (progress < JUDGED) return "scored";
  if (progress < CHANGING || update === 0) return "judged";
  return progress < CHANGED ? "changing" : "changed";
}

export function frameOf(moment: Moment, progress: number): Frame {
  const { before, after, asking } = moment;
  const beat = beatOf(moment, progress);
  const along = beat === "changing" ? (progress - CHANGING) / (CHANGED - CHANGING) : Number(beat === "changed");
  const change = along * along * (3 - 2 * along);
  const isGliding = beat === "changing" && change > 0 && !before.isFlat && !after.isFlat;
  const model = isGliding ? before.towards(after, change) : change < 0.5 ? before : after;
  return {
    ...moment,
    beat,
    lastBeat: beatOf(moment, 1),
    made: moment.update && beat !== "changed" ? moment.update - 1 : moment.step,
    change,
    current: beat === "changed" ? after : before,
    model,
    old: change > 0 && !before.isFlat ? before : null,
    isGliding,
    ringGrowth: asking ? 1 : clamp(progress / JUDGED, 0, 1),
    isWrong: (row) => !asking && model.isWrong(row),
  };
}

/** A line by itself, with no point being checked and no update under way. */
export function restingFrame(moment: Moment, model = moment.after): Frame {
  const none = moment.rows.subarray(0, 0);
  return frameOf({ ...moment, update: 0, asking: false, rows: none, culprits: none, before: model, after: model }, 1);
}

/** The point to picture. Of a batch it is the first mistake, except while that must stay hidden. */
export const picturedRow = ({ rows, culprits, asking }: Frame): number | undefined =>
  asking ? rows[0] : (culprits[0] ?? rows[0]);
