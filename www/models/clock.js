// The Minesweeper timer. A running one is stored with the moment that it started, so every window
// reads the same time from it.

export class Clock {
  /**
   * @param {number} banked The time up to `since`.
   * @param {number} [since] When it was last started, if it is running.
   */
  constructor(banked = 0, since = undefined) {
    this.banked = banked;
    this.since = since;
  }

  get ms() {
    return this.banked + (this.since === undefined ? 0 : Math.max(0, Date.now() - this.since));
  }

  /** Returns whether that changed anything. @param {boolean} isRunning */
  run(isRunning) {
    if (isRunning === (this.since !== undefined)) return false;
    this.banked = this.ms;
    this.since = isRunning ? Date.now() : undefined;
    return true;
  }

  toString() {
    const whole = Math.floor(this.ms / 1000);
    return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
  }
}

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
