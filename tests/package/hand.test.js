// The board's state machine, under generated buttons, fingers, keys and time. What is expected follows
// from what the generated player did, and what the screen then showed.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Hand } from "../../src/npm/board/hand.js";

const [ROWS, COLS] = [4, 6];
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** A board at the window's corner, and all that the hand does to it. */
class Table {
  time = 1000;
  scrolled = 0;
  plays = [];
  zooms = 0;
  /** When each cell that was played opened, with the one on its right. */
  openedAt = new Map();

  constructor({ cellSize, canPan, isMinefield }) {
    Object.assign(this, { cellSize, canPan, canZoom: canPan, isMinefield });
    this.hand = new Hand(this, {
      isMinefield: () => isMinefield,
      hasOpenedSince: (cell, time) => this.openedAt.get(`${cell}`) > time,
      zoomIn: () => this.zooms++,
      play: (cell, gesture) => this.plays.push({ cell, gesture }),
    });
  }

  placeAt = (x, y) => [y / this.cellSize, (x + this.scrolled) / this.cellSize];
  cellAt(x, y) {
    const [row, col] = this.placeAt(x, y).map(Math.floor);
    return row >= 0 && row < ROWS && col >= 0 && col < COLS ? [row, col] : undefined;
  }

  drag([, col], x) {
    if (this.canPan) this.scrolled = col * this.cellSize - x;
  }

  /** Gives what the event played. */
  send(type, sample) {
    this.hand[type]({ ...sample, time: this.time });
    const [played, ...more] = this.plays.splice(0);
    assert.deepEqual(more, []);
    return played;
  }
}

const tables = fc.record({
  cellSize: fc.constantFrom(17, 24, 36),
  canPan: fc.boolean(),
  isMinefield: fc.boolean(),
});
const point = fc.record({
  x: fc.integer({ min: -20, max: 160 }),
  y: fc.integer({ min: -20, max: 110 }),
});
const nudge = fc.record({
  dx: fc.integer({ min: -14, max: 14 }),
  dy: fc.integer({ min: -4, max: 4 }),
});
const pause = fc.constantFrom(0, 30, 120, 300, 600);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1500 });

test("with any buttons in any order, a mouse plays at most once a press, and only the cell that shows as pressed", () => {
  const step = fc.oneof(
    point,
    nudge,
    { arbitrary: fc.record({ button: fc.constantFrom(LEFT, LEFT, RIGHT, MIDDLE) }), weight: 3 },
    fc.record({ scroll: fc.constantFrom(-30, 30) }),
  );
  const seen = new Set();
  check(tables, fc.array(step, { minLength: 10, maxLength: 40 }), (kind, steps) => {
    const table = new Table(kind);
    const mouse = { device: "mouse", x: 5, y: 5, buttons: 0 };
    let isSpent = true;
    for (const { x = mouse.x, y = mouse.y, dx = 0, dy = 0, button, scroll } of steps) {
      table.time += 20;
      const shown = table.hand.pressed?.cell;
      if (scroll) table.scrolled += scroll;
      else if (!button) {
        Object.assign(mouse, { x: x + dx, y: y + dy });
        assert.equal(table.send("move", mouse), undefined);
      } else {
        const isDown = !(mouse.buttons & button);
        mouse.buttons ^= button;
        const played = table.send(isDown ? "down" : "up", mouse);
        const under = table.cellAt(mouse.x, mouse.y);
        if (isDown) {
          const flags = kind.isMinefield && mouse.buttons === RIGHT && under;
          assert.deepEqual(played, flags ? { cell: under, gesture: "secondary" } : undefined);
        } else {
          assert.deepEqual(played?.cell, shown);
          assert.ok(!(played && isSpent));
          if (played && !kind.canPan) assert.deepEqual(played.cell, under);
        }
        isSpent = Boolean(played) || !isDown;
        seen.add(played?.gesture);
      }
    }
  });
  assert.equal(seen.size, 4);
});

test("no click is dropped, however quick, if it slides no more than a few pixels", () => {
  const click = fc.tuple(point, fc.integer({ min: -9, max: 9 }), pause);
  check(tables, fc.array(click, { maxLength: 20 }), (kind, clicks) => {
    const table = new Table(kind);
    for (const [{ x, y }, slide, ms] of clicks) {
      table.time += ms;
      const [from, to] = [table.cellAt(x, y), table.cellAt(x + slide, y)];
      table.send("down", { device: "mouse", x, y, buttons: LEFT });
      const played = table.send("up", { device: "mouse", x: x + slide, y, buttons: 0 });
      assert.deepEqual(played?.cell, from && (kind.canPan ? from : to));
    }
  });
});

test("a finger plays only a cell that was large, still and as it is now for long enough to be seen", () => {
  const step = fc.tuple(
    fc.oneof(point, nudge),
    pause,
    fc.constantFrom("tap", "tap", "tap", "glide", "swipe"),
  );
  let plays = 0;
  check(tables, fc.array(step, { maxLength: 20 }), (kind, steps) => {
    const table = new Table(kind);
    const finger = { device: "touch", x: 40, y: 40 };
    let [glidedAt, lastPlay] = [-Infinity, { time: -Infinity }];
    for (const [{ x = finger.x, y = finger.y, dx = 0, dy = 0 }, ms, what] of steps) {
      table.time += ms;
      if (what === "glide") {
        glidedAt = table.time;
        table.hand.noteScroll(glidedAt);
        continue;
      }
      Object.assign(finger, { x: x + dx, y: y + dy });
      const cell = table.cellAt(finger.x, finger.y);
      table.send("down", { ...finger, buttons: LEFT });
      if (what === "swipe") table.send("move", { ...finger, x: finger.x + 50, buttons: LEFT });
      const played = table.send("up", { ...finger, buttons: 0 });
      const isCalm = table.time - Math.max(glidedAt, lastPlay.time) >= 600;
      const canPlay = cell && what === "tap" && (kind.cellSize >= 24 || !kind.canPan);
      if (isCalm) assert.equal(Boolean(played), Boolean(canPlay));
      if (!played) continue;
      assert.deepEqual([played, canPlay], [{ cell, gesture: "primary" }, true]);
      assert.ok(table.time - glidedAt >= 100);
      assert.ok(!(table.time - table.openedAt.get(`${cell}`) <= 300));
      const isNear = Math.hypot(finger.x - lastPlay.x, finger.y - lastPlay.y) < 15;
      assert.ok(!(isNear && table.time - lastPlay.time <= 300));
      for (const col of [cell[1], cell[1] + 1]) table.openedAt.set(`${[cell[0], col]}`, table.time);
      lastPlay = { ...finger, time: table.time };
      plays++;
    }
  });
  assert.ok(plays > 500, `${plays}`);
});

test("a key plays only a cursor that the player has steered, or has had time to find", () => {
  const step = fc.tuple(fc.constantFrom("arrow", "key", "key", "click", "wheel"), pause);
  check(fc.array(step, { maxLength: 20 }), (steps) => {
    const table = new Table({ cellSize: 24, canPan: true, isMinefield: true });
    let [shownAt, isInView] = [undefined, true];
    for (const [what, ms] of steps) {
      table.time += ms;
      if (what === "wheel") isInView = false;
      else if (what === "click") {
        table.send("down", { device: "mouse", x: 5, y: 5, buttons: RIGHT });
        [shownAt, isInView] = [undefined, true];
      } else if (what === "arrow") {
        table.hand.steer();
        [shownAt, isInView] = [-Infinity, true];
      } else {
        const plays = table.hand.strike(table.time, isInView);
        if (shownAt === undefined || !isInView) [shownAt, isInView] = [table.time, true];
        assert.equal(plays, table.time - shownAt >= 500);
      }
      assert.equal(table.hand.usesKeys, shownAt !== undefined);
    }
  });
});

test("a pen drags a large board, and plays nothing by that", () => {
  const table = new Table({ cellSize: 24, canPan: true, isMinefield: true });
  table.send("down", { device: "pen", x: 100, y: 5, buttons: LEFT });
  table.send("move", { device: "pen", x: 40, y: 5, buttons: LEFT });
  assert.deepEqual(
    [table.send("up", { device: "pen", x: 40, y: 5, buttons: 0 }), table.scrolled],
    [undefined, 60],
  );
});

test("a click flags if Control was down at either end of it", () => {
  for (const [atPress, atRelease] of [
    [true, false],
    [false, true],
    [false, false],
  ]) {
    const table = new Table({ cellSize: 24, canPan: false, isMinefield: true });
    const mouse = { device: "mouse", x: 5, y: 5 };
    table.send("down", { ...mouse, buttons: LEFT, hasControl: atPress });
    const { gesture } = table.send("up", { ...mouse, buttons: 0, hasControl: atRelease });
    assert.equal(gesture, atPress || atRelease ? "secondary" : "primary");
  }
});
