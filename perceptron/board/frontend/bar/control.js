// One control of the bar: a menu, a switch, a text field, or a slider with a text field beside it.

import { element, setAttribute, setText } from "../widgets/dom.js";

export class Control {
  isAsking = false; // Has it sent a request whose answer it has yet to show?
  next = null; // One request is in flight at a time, and the latest of those made meanwhile waits here.

  constructor(board, { name, kind }) {
    Object.assign(this, { board, name });
    const choose = (place) => this.ask({ option: this.fields.options[place][0] });
    if (kind === "menu") this.menu = element("select", { onchange: () => choose(this.menu.selectedIndex) });
    if (kind === "switch")
      this.box = element("input", { type: "checkbox", onchange: () => choose(this.box.checked ? 0 : 1) });
    if (kind === "slider") this.slider = element("input", { type: "range", min: 0, oninput: () => this.slide() });
    if (kind === "slider" || kind === "text") {
      const onchange = () => this.ask({ text: this.field.value });
      this.field = element("input", { type: "text", autocomplete: "off", spellcheck: false, onchange });
      this.field.oninput = () => (this.isTyping = true);
      this.field.onblur = () => (this.isTyping = false);
      // After Enter, the keys belong to the board again.
      this.field.addEventListener("keydown", ({ key }) => key === "Enter" && board.root.focus({ preventScroll: true }));
    }
    this.inputs = [this.menu, this.box, this.slider, this.field].filter(Boolean);
    this.title = element("span.name");
    this.refusal = element("p.refused", { role: "alert" });
    const label = element("label", {}, this.title, element("span.inputs", {}, ...this.inputs));
    this.root = element(`div.control.${kind}-control`, { "data-control": name }, label, this.refusal);
  }

  slide() {
    const [option, title] = this.fields.options[this.slider.value];
    this.field.value = title;
    this.ask({ option });
  }

  get isWaiting() {
    return this.board.requests.waiting("control").some(({ name }) => name === this.name);
  }

  ask(answer) {
    [this.isAsking, this.next] = [true, this.isWaiting ? answer : null];
    if (!this.next) this.board.requests.send("control", { name: this.name, ...answer });
  }

  /** @param {import("../payload/shape.generated.ts").ControlFields} fields */
  update(fields) {
    if (this.next) this.ask(this.next);
    if (this.isWaiting) return; // Until Python has answered, it shows what the user did.
    if (this.isAsking && fields.note && fields.note !== this.fields.note) this.board.notify(fields.note);
    const described = JSON.stringify(fields);
    if (this.isAsking || described !== this.described) this.show(fields);
    Object.assign(this, { fields, described, isAsking: false });
  }

  show({ title, help, options, chosen, text, placeholder, refusal }) {
    const place = options.findIndex(([option]) => option === chosen);
    setText(this.title, title);
    setText(this.refusal, refusal);
    this.root.title = help;
    for (const input of this.inputs) setAttribute(input, "aria-label", title);
    this.menu?.replaceChildren(...options.map(([, name], k) => new Option(name, "", false, k === place)));
    if (this.box) this.box.checked = place === 0;
    if (this.slider)
      Object.assign(this.slider, { max: options.length - 1, value: place, ariaValueText: options[place][1] });
    if (this.field && !this.isTyping)
      Object.assign(this.field, { value: text, placeholder, ariaInvalid: String(Boolean(refusal)) });
  }
}
