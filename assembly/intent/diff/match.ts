// Finds which item of a new list is which item of the old one, in time that is linear in their size.
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Value } from "../../base/value";
import { meaningOf } from "./meaning";
import { pairSimilar } from "./similar";

/** One version of a list. */
export class Version {
  items: Value[] = [];
  meanings: Text[] = [];
  /** For each item, its place in the other version, or -1. */
  partners: i32[] = [];

  /** Anchors are left out, since their numbers change with other lists. */
  constructor(list: Value | null, isEvidence: bool) {
    for (let i = 0; list && i < list.count; i++) {
      this.items.push(list.at(i));
      this.meanings.push(meaningOf(list.at(i), isEvidence ? "anchors" : ""));
      this.partners.push(-1);
    }
  }

  get length(): i32 {
    return this.items.length;
  }

  isFree(i: i32): bool {
    return this.partners[i] < 0;
  }
}

/** The old items that have one key, in their order. */
class Queue {
  places: i32[] = [];
  next: i32 = 0;
}

export class Matching {
  constructor(
    public before: Version,
    public after: Version,
  ) {
    this.pairEnds();
    this.pairByKey("");
    this.pairByKey("id");
    this.pairByKey("scenario");
    pairSimilar(this);
  }

  pair(old: i32, now: i32): void {
    this.before.partners[old] = now;
    this.after.partners[now] = old;
  }

  isSame(old: i32, now: i32): bool {
    return this.before.meanings[old].equals(this.after.meanings[now]);
  }

  /** Pairs what both lists start and end with, so that of two equal items it is the new one that counts as added. */
  private pairEnds(): void {
    let first = 0;
    let old = this.before.length;
    let now = this.after.length;
    for (; first < min(old, now) && this.isSame(first, first); first++) this.pair(first, first);
    while (min(old, now) > first && this.isSame(old - 1, now - 1)) this.pair(--old, --now);
  }

  /** Pairs the free items that have an equal `member`, or with "" those that are equal. */
  private pairByKey(member: string): void {
    const queues = new TextMap<Queue>();
    for (let old = 0; old < this.before.length; old++) {
      const key = keyOf(this.before, old, member);
      if (key) queues.setIfAbsent(key, new Queue()).places.push(old);
    }
    for (let now = 0; now < this.after.length; now++) {
      const key = keyOf(this.after, now, member);
      const queue = key ? queues.get(key) : null;
      if (queue && queue.next < queue.places.length) this.pair(queue.places[queue.next++], now);
    }
  }

  /** For each new item, whether it moved: the fewest items that must move for the rest to keep their order. */
  moves(): bool[] {
    const olds = this.after.partners;
    const moved = new Array<bool>(olds.length).fill(true);
    const previous = new Array<i32>(olds.length);
    const ends: i32[] = []; // Of each length, the rising run that ends lowest.
    for (let now = 0; now < olds.length; now++) {
      if (olds[now] < 0) continue;
      let low = 0;
      for (let high = ends.length; low < high; ) {
        const middle = (low + high) >> 1;
        if (olds[ends[middle]] < olds[now]) low = middle + 1;
        else high = middle;
      }
      previous[now] = low > 0 ? ends[low - 1] : -1;
      ends[low] = now;
    }
    for (let now = ends.length > 0 ? ends[ends.length - 1] : -1; now >= 0; now = previous[now]) moved[now] = false;
    return moved;
  }
}

function keyOf(version: Version, i: i32, member: string): Text | null {
  if (!version.isFree(i)) return null;
  if (member.length == 0) return version.meanings[i];
  const value = version.items[i].given(member);
  return value ? meaningOf(value) : null;
}
