// A place in a row of positions: a game's moves, or one move's waves.

export class Timeline {
  /** Positions run from 0 to `length`. @param {number} length @param {() => void} onChange */
  constructor(length, onChange, position = length) {
    this.length = length;
    this.position = Math.min(position, length);
    this.onChange = onChange;
  }

  /** The positions that are worth a look, in order. @returns {{ position: number, sign: string }[]} */
  get stops() {
    return [];
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.max(0, Math.min(position, this.length));
    this.onChange();
  }

  /** @returns {import("./model.js").Controls} */
  get controls() {
    const { position, length } = this;
    return {
      previous: { isEnabled: position > 0, act: () => this.seek(position - 1) },
      following: { isEnabled: position < length, act: () => this.seek(position + 1) },
      position: { max: length, value: position, act: (to) => this.seek(Number(to)) },
    };
  }
}
