// The sections of a visit, as a numbered list whose terms can be pointed at.

import { element, patchChildren } from "../widgets/dom.js";
import { piecesOf } from "./terms.ts";

export class Working {
  /** `onpoint` is called with the term under the pointer or the focus, or with null. */
  constructor(onpoint) {
    this.root = element("ol.working");
    const termAt = ({ target }) => onpoint(target.closest("[data-term]")?.dataset.term ?? null);
    this.root.addEventListener("pointerover", termAt);
    this.root.addEventListener("focusin", termAt);
    // A finger leaves as soon as it lifts, so its term stays lit until the next tap.
    this.root.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || onpoint(null));
    this.root.addEventListener("focusout", () => onpoint(null));
  }

  /** @param {import("./narrator.ts").Section[]} sections */
  show(sections) {
    const next = element("ol", {}, ...sections.map(sectionOf));
    // Tab stops once at each term.
    const seen = new Set();
    for (const node of next.querySelectorAll(".line:not(.pending) [data-term], .aside [data-term]")) {
      node.tabIndex = seen.has(node.dataset.term) ? -1 : 0;
      seen.add(node.dataset.term);
    }
    const focused = this.root.querySelector(":focus-visible")?.dataset.term;
    lightIn(next, this.lit);
    patchChildren(this.root, [...next.children]);
    if (focused) this.root.querySelector(`[data-term="${focused}"][tabindex="0"]`)?.focus({ preventScroll: true });
  }

  light(term) {
    this.lit = term;
    lightIn(this.root, term);
  }
}

function lightIn(parent, term) {
  for (const node of parent.querySelectorAll("[data-term]")) node.classList.toggle("lit", node.dataset.term === term);
}

const nodeOf = (piece) =>
  piece.term ? element("span", { "data-term": piece.term }, ...piece.pieces.map(nodeOf)) : piece;
const written = (tag, text) => element(tag, {}, ...piecesOf(text).map(nodeOf));

function lineOf({ lead, text, isPending }) {
  const line = lead
    ? element("p.line.formula", {}, written("span.lead", `${lead} `), written("span", text))
    : written("p.line", text);
  line.classList.toggle("pending", Boolean(isPending));
  return line;
}

function sectionOf({ title, aside, lines, state, isWarning }) {
  const heading = element("p.heading", {}, written(isWarning ? "b.warning" : "b", title), aside && " ");
  if (aside) heading.append(written("span.aside", aside));
  return element("li", { "data-state": state }, heading, ...lines.map(lineOf));
}
