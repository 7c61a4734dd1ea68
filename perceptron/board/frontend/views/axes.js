import { multiples, roundStep } from "../model/math.ts";
import { tickLabel } from "../text/numbers.ts";

const TICK_GAP = 46;
const MARGIN = { top: 28, right: 2, bottom: 40 };

export const tickStep = (viewport, axis) => roundStep(TICK_GAP / viewport.scales[axis]);

/** The ticks in view, as [value, label]. A coded column has its words as labels. */
function ticksOf(viewport, axis, words) {
  const [low, high] = viewport.range(axis);
  const step = words ? Math.max(1, tickStep(viewport, axis)) : tickStep(viewport, axis);
  return multiples(step, low, high).map((value) => [value, words ? (words[value] ?? "") : tickLabel(value)]);
}

/** Gives the viewport its box, leaving room for the legend and the widest tick label. */
export function layOutAxes(surface, viewport, axes, width = surface.width, height = surface.height) {
  const boxFrom = (left) => ({
    left,
    top: MARGIN.top,
    width: width - left - MARGIN.right,
    height: height - MARGIN.top - MARGIN.bottom,
  });
  viewport.layOut(boxFrom(axes[1] ? 48 : 2));
  if (!axes[1]) return;
  const widest = Math.max(...ticksOf(viewport, 1, axes[1].words).map(([, label]) => surface.measure(label)));
  if (widest > 22) viewport.layOut(boxFrom(26 + Math.min(90, 12 * Math.ceil(widest / 12))));
}

/** `axes` is [{title, words}, …]. With one, the plot is a number line. */
export function drawAxes(surface, viewport, axes) {
  const { theme, context } = surface;
  const { left, top, width, height } = viewport.box;
  const hair = Math.max(1, Math.round(surface.ratio)) / surface.ratio;
  const crisp = (position) => Math.round(position * surface.ratio) / surface.ratio;
  const rule = (box, value) => surface.fill(box, value === 0 ? theme.muted : theme.grid, value === 0 ? 0.45 : 1);

  const across = ticksOf(viewport, 0, axes[0].words);
  const gap = across.length > 1 ? viewport.x(across[1][0]) - viewport.x(across[0][0]) : width;
  const every = axes[0].words
    ? 1
    : Math.ceil((Math.max(...across.map(([, label]) => surface.measure(label))) + 8) / gap);
  across.forEach(([value, label], k) => {
    const x = viewport.x(value);
    rule({ left: crisp(x), top, width: hair, height }, value);
    const fits = x + Math.min(surface.measure(label), gap * every) / 2 < left + width + MARGIN.right;
    if (k % every === 0 && fits) surface.write(label, x, top + height + 12, { align: "center", room: gap * every - 4 });
  });
  const titled = { ink: theme.ink, size: 14, align: "center" };
  surface.write(axes[0].title, left + width / 2, top + height + 30, { ...titled, room: width });

  if (!axes[1]) return rule({ left, top: crisp(viewport.middle[1]), width, height: hair }, 0);
  for (const [value, label] of ticksOf(viewport, 1, axes[1].words)) {
    rule({ left, top: crisp(viewport.y(value)), width, height: hair }, value);
    surface.write(label, left - 6, viewport.y(value), { align: "right", room: left - 24 });
  }
  context.save();
  context.translate(9, top + height / 2);
  if (axes[1].title.length > 2) context.rotate(-Math.PI / 2);
  surface.write(axes[1].title, 0, 0, { ...titled, room: height });
  context.restore();
}
