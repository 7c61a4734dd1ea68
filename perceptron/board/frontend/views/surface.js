// A canvas that is sharp on any screen, and whose units grow with the type when presenting.

const MOST_WIDTHS = 1000;

export class Surface {
  widths = new Map();
  sprites = new Map(); // the marks painted for it so far
  /** @type {{ width: number, height: number, ratio: number } | null} A size to draw at, whatever the window's. */
  fixed = null;
  width = 0;
  height = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas, onresize) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      onresize();
    });
    this.observer.observe(canvas);
    document.fonts.ready.then(() => this.widths.clear());
  }

  /** Clears it for a frame. Returns false while it has no size. */
  begin(theme) {
    if (!this.size?.width || !this.size.height) return false;
    const { canvas, context, fixed } = this;
    const [size, density] = fixed ? [fixed, fixed.ratio] : [this.size, devicePixelRatio];
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.theme = fixed ? { ...theme, zoom: 1, id: `${theme.id} ${width} ${height}` } : theme;
    this.ratio = density * this.theme.zoom;
    [this.width, this.height] = [width / this.ratio, height / this.ratio];
    context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, this.width, this.height);
    return true;
  }

  /** Where a pointer event falls, in drawing units. */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / this.theme.zoom, (clientY - top) / this.theme.zoom];
  }

  stroke(path, ink, width = 1, dash = []) {
    const { context } = this;
    Object.assign(context, { strokeStyle: ink, lineWidth: width, lineCap: "round", lineJoin: "round" });
    context.setLineDash(dash);
    context.stroke(path);
    context.setLineDash([]);
  }

  fill(shape, ink, alpha = 1) {
    const { context } = this;
    Object.assign(context, { fillStyle: ink, globalAlpha: alpha });
    if (shape instanceof Path2D) context.fill(shape);
    else context.fillRect(shape.left, shape.top, shape.width, shape.height);
    context.globalAlpha = 1;
  }

  /** Writes text, shortened to `room` if need be, and returns its width. */
  write(text, x, y, { ink = this.theme.muted, size = 12.5, weight = 400, align = "left", room = Infinity } = {}) {
    const { context } = this;
    Object.assign(context, { fillStyle: ink, textAlign: align, textBaseline: "middle" });
    let [shown, width] = [text, this.measure(text, size, weight)];
    this.useFont(size, weight);
    for (let keep = text.length; width > room && keep > 1; width = context.measureText(shown).width) {
      keep = Math.min(keep - 1, Math.floor((keep * room) / width));
      shown = `${text.slice(0, keep)}…`;
    }
    context.fillText(shown, x, y);
    return width;
  }

  /** Most labels are the same in every frame, so their widths are remembered. */
  measure(text, size = 12.5, weight = 400) {
    const key = `${size} ${weight} ${text}`;
    if (!this.widths.has(key)) {
      if (this.widths.size > MOST_WIDTHS) this.widths.clear();
      this.useFont(size, weight);
      this.widths.set(key, this.context.measureText(text).width);
    }
    return this.widths.get(key);
  }

  /** Setting a font is slow, even where it is the one in use. */
  useFont(size, weight) {
    const font = this.theme.font(size, weight);
    if (font === this.font && this.context.font === this.parsedFont) return;
    this.context.font = this.font = font;
    this.parsedFont = this.context.font;
  }

  clipped({ left, top, width, height }, draw) {
    this.context.save();
    this.context.beginPath();
    this.context.rect(left, top, width, height);
    this.context.clip();
    draw();
    this.context.restore();
  }

  dispose() {
    this.observer.disconnect();
  }
}

export function polyline(corners, path = new Path2D()) {
  corners.forEach(([x, y], k) => (k ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}
