// What scenes draw with, and the marks that the widget adds over them.

/**
 * @typedef {object} Pen Draws one cell, as a square from (0, 0) to (1, 1).
 * @property {CanvasRenderingContext2D} context
 * @property {(name: string) => string} colour The value of a CSS custom property.
 * @property {(text: string, colour: string, size: number) => void} write Centred text.
 */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {CSSStyleDeclaration} style
 * @returns {Pen}
 */
export function createPen(context, style) {
  /** @type {Record<string, string>} */
  const colours = {};
  const colour = (/** @type {string} */ name) =>
    (colours[name] ??= style.getPropertyValue(`--${name}`));
  // Browsers round or clamp tiny fonts, so text is set large and scaled down.
  context.font = `700 100px ${style.fontFamily}`;
  context.textAlign = "center";
  /** @type {Pen["write"]} */
  const write = (text, name, size) => {
    context.save();
    context.transform(size / 100, 0, 0, size / 100, 0.5, 0.5);
    context.fillStyle = colour(name);
    context.fillText(text, 0, 36);
    context.restore();
  };
  return { context, colour, write };
}

/** Two rings, light and dark, so that it shows on any cell. @param {Pen} pen */
export function drawCursor({ context, colour }) {
  for (const [name, width] of /** @type {const} */ ([
    ["page", 0.16],
    ["ink", 0.08],
  ])) {
    context.strokeStyle = colour(name);
    context.lineWidth = width;
    context.strokeRect(0.06, 0.06, 0.88, 0.88);
  }
}

/**
 * Fades each edge beyond which the board goes on, since touch screens show no scroll bars.
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLElement} frame
 */
export function fadeEdges(context, frame) {
  const { width, height } = context.canvas;
  const depth = 18 * devicePixelRatio;
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = "destination-out";
  for (const [beyond, x, y, right, down] of [
    [frame.scrollLeft, 0, 0, depth, 0],
    [frame.scrollTop, 0, 0, 0, depth],
    [frame.scrollWidth - frame.clientWidth - frame.scrollLeft, width - depth, 0, -depth, 0],
    [frame.scrollHeight - frame.clientHeight - frame.scrollTop, 0, height - depth, 0, -depth],
  ]) {
    if (beyond <= 1) continue;
    const [edgeX, edgeY] = [x - Math.min(right, 0), y - Math.min(down, 0)];
    const fade = context.createLinearGradient(edgeX, edgeY, edgeX + right, edgeY + down);
    fade.addColorStop(0, "#000c");
    fade.addColorStop(1, "#0000");
    context.fillStyle = fade;
    context.fillRect(x, y, right ? depth : width, down ? depth : height);
  }
  context.restore();
}
