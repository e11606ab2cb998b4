// Shapes in a cell's unit square.

/** @import { Pen } from "../grid/pen.js" */

/**
 * @param {Pen} pen
 * @param {string} name
 * @param {number} inset
 * @param {number} [radius]
 */
export function tile({ context, colour }, name, inset, radius = 0) {
  context.fillStyle = colour(name);
  context.beginPath();
  context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
  context.fill();
}

/**
 * @param {Pen} pen
 * @param {string} name
 * @param {number} radius
 * @param {number} [squeeze] How much of its width shows, as when a coin turns.
 */
export function disc({ context, colour }, name, radius, squeeze = 1) {
  context.fillStyle = colour(name);
  context.beginPath();
  context.ellipse(0.5, 0.5, radius * squeeze, radius, 0, 0, 2 * Math.PI);
  context.fill();
}

/**
 * @param {Pen} pen
 * @param {string} name
 * @param {number} width
 * @param {Path2D} path
 * @param {number[]} [dashes]
 */
export function stroke({ context, colour }, name, width, path, dashes = []) {
  context.strokeStyle = colour(name);
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.setLineDash(dashes);
  context.stroke(path);
  context.setLineDash([]);
}

export const OUTLINE = new Path2D("M.07 .07H.93V.93H.07Z");

/**
 * Looks cells up by position.
 * @template T
 * @param {readonly (readonly (readonly [number, number])[])[]} lists
 * @param {(list: number) => T} value
 * @returns {(row: number, col: number) => T | undefined}
 */
export function lookUp(lists, value) {
  const values = new Map();
  lists.forEach((cells, index) => {
    for (const [row, col] of cells) values.set(row * 8192 + col, value(index));
  });
  return (row, col) => values.get(row * 8192 + col);
}
