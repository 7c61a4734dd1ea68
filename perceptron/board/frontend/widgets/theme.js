// The canvas takes its colours and its type size from the style sheet.

import { inkNameOf } from "./class-shapes.ts";

const INKS = [
  "paper",
  "raised",
  "edge",
  "ink",
  "muted",
  "grid",
  "positive",
  "negative",
  ...[2, 3, 4, 5, 6, 7, 8, 9].map(inkNameOf),
  "accent",
  "warning",
  "pocket",
  "averaged",
  "widest",
  "proof",
  "solution",
  "glow",
];
const BASE_FONT_SIZE = 15;

export function readTheme(root) {
  root.dataset.theme = isDark(getComputedStyle(root).getPropertyValue("--host-background")) ? "dark" : "light";
  const style = getComputedStyle(root);
  const theme = Object.fromEntries(INKS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
  const zoom = parseFloat(style.fontSize) / BASE_FONT_SIZE || 1;
  const font = (size, weight = 400) => `${weight} ${size}px ${family}`;
  const family = style.fontFamily;
  return { ...theme, zoom, family, font, id: `${root.dataset.theme} ${zoom} ${devicePixelRatio}` };
}

function isDark(background) {
  const hex = /#(..)(..)(..)/.exec(background);
  if (!hex) return matchMedia("(prefers-color-scheme: dark)").matches; // The host names no background.
  return hex.slice(1).reduce((sum, part) => sum + parseInt(part, 16), 0) < 384;
}

export const classInk = (theme, sign) => theme[inkNameOf(sign)];

/** For any number, such as a weight: the colour of the class that it speaks for. */
export const signInk = (theme, value) => classInk(theme, Math.sign(value));
