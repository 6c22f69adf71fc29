import { allocate } from "./arena";
import { spend } from "./effort";
import { Text } from "./text";
import { partialWordAt, WORD_BYTES, wordAt } from "./word";

const SLOTS_MIN = 16;
const EIGHTHS_TAKEN_MAX = 5;
const PROBES_MAX = 64; // Chance hardly ever makes so long a run.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

@unmanaged
class Entry {
  hash: i32 = 0;
  key: Text | null = null;
  value: i32 = 0;
}

const SLOT_BYTES = i32(offsetof<Entry>());

/** A map from text to objects. */
@unmanaged
export class TextMap<V> {
  private table: Table = new Table(0);

  get size(): i32 {
    return this.table.size;
  }

  has(key: Text): bool {
    return this.table.find(key) != null;
  }

  get(key: Text): V | null {
    const entry = this.table.find(key);
    return changetype<V | null>(entry ? entry.value : 0);
  }

  set(key: Text, value: V): void {
    this.table.entryFor(key, changetype<i32>(value)).value = changetype<i32>(value);
  }

  /** Sets `key` unless it is taken, and returns the value that it has afterwards. */
  setIfAbsent(key: Text, value: V): V {
    return changetype<V>(this.table.entryFor(key, changetype<i32>(value)).value);
  }
}

/**
 * The untyped part of a map, which is compiled once. Entries lie in the table itself, so a search touches one cache
 * line. The core has no randomness to seed the hash with, so keys can be chosen to collide. They overflow into a table
 * with another hash, and to collide there as well takes many times the effort.
 */
@unmanaged
class Table {
  size: i32 = 0;
  private slots: i32 = 0;
  private slotCount: i32 = 0;
  private takenCount: i32 = 0;
  private overflow: Table | null = null;

  constructor(private depth: i32) {}

  find(key: Text): Entry | null {
    if (this.size == 0) return null;
    const slot = this.probe(key, hashOf(key, this.depth));
    return slot && slot.key ? slot : this.findInOverflow(key);
  }

  private findInOverflow(key: Text): Entry | null {
    if (!this.overflow) return null;
    spend(this.depth * PROBES_MAX); // Should keys ever be made to collide in every table, the work limit ends it.
    return this.overflow!.find(key);
  }

  /** It is valid until the next key is added. */
  entryFor(key: Text, initial: i32): Entry {
    if (this.takenCount >= (this.slotCount >> 3) * EIGHTHS_TAKEN_MAX) this.grow();
    const hash = hashOf(key, this.depth);
    const slot = this.probe(key, hash);
    const found = slot && slot.key ? slot : this.findInOverflow(key);
    if (found) return found;
    this.size++;
    return this.add(slot, key, hash, initial);
  }

  /** The key's slot, or else the free one that it would get; null if there is neither nearby. */
  private probe(key: Text, hash: i32): Entry | null {
    for (let i = 0; i < PROBES_MAX; i++) {
      const slot = changetype<Entry>(this.slots + ((hash + i) & (this.slotCount - 1)) * SLOT_BYTES);
      const held = slot.key;
      if (!held || (slot.hash == hash && held.equals(key))) return slot;
    }
    return null;
  }

  private add(slot: Entry | null, key: Text, hash: i32, value: i32): Entry {
    if (!slot) {
      if (!this.overflow) this.overflow = new Table(this.depth + 1);
      return this.overflow!.entryFor(key, value);
    }
    slot.hash = hash;
    slot.key = key;
    slot.value = value;
    this.takenCount++;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    const oldCount = this.slotCount;
    this.slotCount = max(SLOTS_MIN, oldCount << 1);
    this.slots = allocate(this.slotCount * SLOT_BYTES);
    this.takenCount = 0;
    memory.fill(this.slots, 0, this.slotCount * SLOT_BYTES);
    for (let i = 0; i < oldCount; i++) {
      const entry = changetype<Entry>(old + i * SLOT_BYTES);
      const key = entry.key;
      if (key) this.add(this.probe(key, entry.hash), key, entry.hash, entry.value);
    }
  }
}

/** Each depth has an odd multiplier of its own. */
export function hashOf(key: Text, depth: i32): i32 {
  const multiplier = MIXER * u64(2 * depth + 1);
  let hash = u64(key.length);
  let i = 0;
  for (; i + WORD_BYTES <= key.length; i += WORD_BYTES) hash = mix(hash ^ wordAt(key.address + i), multiplier);
  return i32(mix(mix(hash ^ partialWordAt(key.address + i, key.length - i), multiplier), multiplier) >> 34);
}

function mix(word: u64, multiplier: u64): u64 {
  const product = word * multiplier;
  return product ^ (product >> 32);
}
