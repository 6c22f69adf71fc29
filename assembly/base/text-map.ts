import { allocate } from "./arena";
import { Text } from "./text";
import { Entry, TextTree } from "./text-tree";
import { partialWordAt, WORD_BYTES, wordAt } from "./word";

const SLOTS_MIN = 16;
const PROBES_MAX = 24; // Chance hardly ever makes so long a run in a table that is at most half full.
const SLOT_BYTES = i32(offsetof<Entry>());
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/** A map from text to objects. */
@unmanaged
export class TextMap<V> {
  private table: Table = new Table();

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
 * line. The core has no randomness to seed the hash with, so keys that were chosen to collide overflow into a tree.
 */
@unmanaged
class Table {
  size: i32 = 0;
  private slots: i32 = 0;
  private slotCount: i32 = 0;
  private takenCount: i32 = 0;
  private overflow: TextTree | null = null;

  find(key: Text): Entry | null {
    if (this.size == 0) return null;
    const hash = hashOf(key);
    const slot = this.probe(key, hash);
    if (slot && slot.key) return slot;
    return this.overflow ? this.overflow!.find(key, hash) : null;
  }

  /** It is valid until the next key is added. */
  entryFor(key: Text, initial: i32): Entry {
    if (this.takenCount >= this.slotCount >> 1) this.grow();
    const hash = hashOf(key);
    const slot = this.probe(key, hash);
    if (slot && slot.key) return slot;
    // The key may have overflowed before the table grew.
    let entry: Entry | null = slot && this.overflow ? this.overflow!.find(key, hash) : null;
    if (!entry) entry = this.claim(slot, key, hash);
    if (entry.value == 0) {
      entry.value = initial;
      this.size++;
    }
    return entry;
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

  private claim(slot: Entry | null, key: Text, hash: i32): Entry {
    if (!slot) {
      if (!this.overflow) this.overflow = new TextTree();
      return this.overflow!.entryFor(key, hash);
    }
    slot.hash = hash;
    slot.key = key;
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
      if (key) this.claim(this.probe(key, entry.hash), key, entry.hash).value = entry.value;
    }
  }
}

export function hashOf(key: Text): i32 {
  let hash = u64(key.length);
  let i = 0;
  for (; i + WORD_BYTES <= key.length; i += WORD_BYTES) hash = mix(hash ^ wordAt(key.address + i));
  return i32(mix(mix(hash ^ partialWordAt(key.address + i, key.length - i))) >> 34);
}

function mix(word: u64): u64 {
  const product = word * MIXER;
  return product ^ (product >> 32);
}
