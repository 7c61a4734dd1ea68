// A canvas ignores a colour that it cannot read, and writes "undefined" like any other word. In a test, both fail.

const canvas = CanvasRenderingContext2D.prototype;

for (const name of ["fillStyle", "strokeStyle"]) {
  const { get, set } = Object.getOwnPropertyDescriptor(canvas, name);
  Object.defineProperty(canvas, name, {
    get,
    set(colour) {
      if (!colour) reportError(new Error(`The canvas was given “${colour}” as its ${name}.`));
      set.call(this, colour);
    },
  });
}

const { fillText } = canvas;
canvas.fillText = function (text, ...place) {
  if (/undefined|NaN|\[object/.test(text)) reportError(new Error(`The canvas was given “${text}” to write.`));
  fillText.call(this, text, ...place);
};
