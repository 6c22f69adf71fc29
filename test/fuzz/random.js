/** A small seeded generator (SplitMix32), so that a seed names the same inputs everywhere. */
export class Random {
  constructor(seed) {
    this.state = seed | 0;
  }

  /** An integer from 0 up to, and without, `limit`. */
  below(limit) {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * limit);
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  pick(items) {
    return items[this.below(items.length)];
  }
}
