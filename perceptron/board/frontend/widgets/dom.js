// Building elements. Strings always become text nodes, so users' words stay words.

import { tr } from "../text/catalogue.ts";

export function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node[key] = value;
    else node.setAttribute(key, value);
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

/** Like `replaceChildren` for nodes without handlers, but it keeps what is alike. The browser then lays out less. */
export function patchChildren(parent, children) {
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
  children.forEach((child, k) => {
    const old = parent.childNodes[k];
    if (!old) parent.append(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old instanceof Text) setText(old, child.data);
    else {
      for (const name of old.getAttributeNames()) if (!child.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of child.attributes) setAttribute(old, name, value);
      patchChildren(old, [...child.childNodes]);
    }
  });
}

export function download(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A button that opens a short list under itself. */
export function menu(label, ...items) {
  const details = element("details.menu", {}, element("summary", { "aria-label": label }, label));
  details.append(element("div.menu-items", {}, ...items));
  return details;
}

/** Makes a button shut its menu when it is pressed. */
export function menuItem(button) {
  button.addEventListener("click", () => (button.closest("details").open = false));
  return button;
}

/** A label with a box in it, which is its `control`. */
export const checkbox = (label, onchange, attributes = {}) =>
  element("label", {}, element("input", { type: "checkbox", onchange, ...attributes }), label);

export function modal(title, ...content) {
  const dialog = element("dialog", { "aria-label": title }, element("h2", {}, title), ...content);
  dialog.append(element("button.text.close", { onclick: () => dialog.close() }, tr("Close")));
  dialog.onclick = (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    if (event.target === dialog && !inside) dialog.close();
  };
  return dialog;
}
