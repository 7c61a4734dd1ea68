import { clamp } from "../model/math.ts";
import { weightSign } from "../model/weight-path.ts";
import { tr } from "../text/catalogue.ts";
import { whole, written } from "../text/numbers.ts";
import { signInk } from "../widgets/theme.js";

const BAR_ROW = 27;

/** The weights as named bars, in the arithmetic's units. Where not all fit, the largest at the end are shown. */
export class WeightBars {
  spines = []; // a line along each bar's name as last drawn, with the bias last

  constructor(points, probes) {
    this.points = points;
    const final = probes.at(-1).weights;
    this.bySize = points.names.map((_, j) => j).sort((a, b) => Math.abs(final[b]) - Math.abs(final[a]));
    this.reach = Math.max(...probes.map(({ weights }) => Math.max(...weights.map(Math.abs)))) || 1;
  }

  draw(surface, { model, current }, { left, top, width, height }) {
    const { points } = this;
    const room = Math.max(1, Math.floor((height + 14) / BAR_ROW) - 1);
    const shown = [...this.bySize.slice(0, room).sort((a, b) => a - b), points.width];
    const title =
      room < points.width
        ? tr("Largest {shown} of {total} weights", { shown: room, total: whole(points.width) })
        : tr("Weights");
    surface.write(title, left, top + 6, { ink: surface.theme.ink, weight: 600, size: 13, room: width });
    const pitch = Math.min(40, (height + 14) / shown.length);
    const [middle, values] = [left + width / 2, current.weights];
    this.spines = shown.map((j, place) => {
      const y = top + 28 + place * pitch;
      const sign = weightSign(points, j);
      const taken = surface.write(written(sign * values[j], 3), left + width, y, {
        ink: surface.theme.ink,
        align: "right",
      });
      surface.write(j < points.width ? points.axisTitle(j) : points.notation.biasSymbol, left, y, {
        room: width - taken - 6,
      });
      const length = (clamp((sign * model.weights[j]) / this.reach, -1, 1) * width) / 2;
      surface.fill({ left, top: y + 9, width, height: 7 }, surface.theme.grid);
      surface.fill({ left: middle, top: y + 9, width: length, height: 7 }, signInk(surface.theme, length));
      surface.fill({ left: middle - 0.5, top: y + 7, width: 1, height: 11 }, surface.theme.muted);
      return [left, left + width].map((x) => [x, y]);
    });
  }
}
