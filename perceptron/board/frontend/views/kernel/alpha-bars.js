import { alphaName } from "../../model/kernel/terms.ts";
import { tr } from "../../text/catalogue.ts";
import { whole, written } from "../../text/numbers.ts";
import { signInk } from "../../widgets/theme.js";

const BAR_ROW = 27;

/** The largest α's so far, as bars in their points' colours. They stand in for the weights, which a kernel lacks. */
export class AlphaBars {
  spines = [];

  draw(surface, { run, made }, { left, top, width, height }) {
    const [{ points }, { theme }, counts] = [run, surface, run.countsAt(made)];
    const support = [...counts.keys()].filter((row) => counts[row]);
    const largest = support.sort((a, b) => Math.abs(counts[b]) - Math.abs(counts[a]));
    const shown = largest.slice(0, Math.max(1, Math.floor((height - 14) / BAR_ROW)));
    const title =
      shown.length < support.length
        ? tr("Largest {shown} of {total} α's", { shown: shown.length, total: whole(support.length) })
        : tr("Each α above 0");
    surface.write(title, left, top + 6, { ink: theme.ink, weight: 600, size: 13, room: width });
    shown.forEach((row, place) => {
      const y = top + 28 + place * BAR_ROW;
      surface.write(alphaName(points, row), left, y);
      surface.write(written(Math.abs(counts[row]) * run.rate, 3), left + width, y, { ink: theme.ink, align: "right" });
      const length = Math.abs(counts[row] / counts[shown[0]]) * width;
      surface.fill({ left, top: y + 9, width, height: 7 }, theme.grid);
      surface.fill({ left, top: y + 9, width: length, height: 7 }, signInk(theme, counts[row]));
    });
  }
}
