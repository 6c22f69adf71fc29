/** SplitMix64. The core has no other source of chance, so one seed gives one run on every host. */
export class Random {
  constructor(private state: u64) {}

  next(): u64 {
    this.state += 0x9e37_79b9_7f4a_7c15;
    let bits = this.state;
    bits = (bits ^ (bits >> 30)) * 0xbf58_476d_1ce4_e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d0_49bb_1331_11eb;
    return bits ^ (bits >> 31);
  }

  /** From 0 to `bound` - 1. */
  below(bound: i32): i32 {
    return i32(((this.next() >> 32) * u64(bound)) >> 32);
  }

  /** An item of a list that is not empty. */
  pick<T>(list: T[]): T {
    return list[this.below(list.length)];
  }

  /** True once in `times`. */
  chance(times: i32): bool {
    return this.below(times) == 0;
  }
}
