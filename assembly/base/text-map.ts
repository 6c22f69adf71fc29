import { allocate } from "./arena";
import { Text } from "./text";
import { partialWordAt, WORD_BYTES, wordAt } from "./word";

const BUCKETS_MIN = 16;
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

@unmanaged
class Entry {
  left: Entry | null = null;
  right: Entry | null = null;
  level: i32 = 1;

  constructor(
    public key: Text,
    public hash: i32,
    public value: i32,
    public older: Entry | null,
  ) {}
}

/**
 * A map from text to objects. The core has no randomness to seed a hash with, so each bucket is a
 * balanced (AA) tree: keys chosen to collide cost a logarithm.
 */
@unmanaged
export class TextMap<V> {
  private table: Table = new Table();

  get size(): i32 {
    return this.table.size;
  }

  has(key: Text): bool {
    return this.table.find(key, hashOf(key)) != null;
  }

  get(key: Text): V | null {
    const entry = this.table.find(key, hashOf(key));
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

/** The untyped part of a map, which is compiled once. */
@unmanaged
class Table {
  size: i32 = 0;
  private buckets: i32 = 0;
  private bucketCount: i32 = 0;
  private newest: Entry | null = null;

  find(key: Text, hash: i32): Entry | null {
    if (this.size == 0) return null;
    let entry = load<Entry | null>(this.bucketOf(hash));
    while (entry && !(entry.hash == hash && entry.key.equals(key))) {
      entry = compare(key, hash, entry) < 0 ? entry.left : entry.right;
    }
    return entry;
  }

  entryFor(key: Text, initial: i32): Entry {
    const hash = hashOf(key);
    const found = this.find(key, hash);
    if (found) return found;
    if (this.size == this.bucketCount) this.grow();
    const entry = new Entry(key, hash, initial, this.newest);
    this.newest = entry;
    this.size++;
    this.place(entry);
    return entry;
  }

  private bucketOf(hash: i32): i32 {
    return this.buckets + ((hash & (this.bucketCount - 1)) << 2);
  }

  private place(entry: Entry): void {
    const bucket = this.bucketOf(entry.hash);
    store<Entry>(bucket, insert(load<Entry | null>(bucket), entry));
  }

  private grow(): void {
    this.bucketCount = max(BUCKETS_MIN, this.bucketCount << 2);
    this.buckets = allocate(this.bucketCount << 2);
    memory.fill(this.buckets, 0, this.bucketCount << 2);
    let entry = this.newest;
    while (entry) {
      entry.left = null;
      entry.right = null;
      entry.level = 1;
      this.place(entry);
      entry = entry.older;
    }
  }
}

export function hashOf(key: Text): i32 {
  let hash = u64(key.length);
  let i = 0;
  for (; i + WORD_BYTES <= key.length; i += WORD_BYTES) hash = mix(hash ^ wordAt(key.address + i));
  return i32(mix(mix(hash ^ partialWordAt(key.address + i, key.length - i))) >> 33);
}

function mix(word: u64): u64 {
  const product = word * MIXER;
  return product ^ (product >> 32);
}

function compare(key: Text, hash: i32, entry: Entry): i32 {
  return hash != entry.hash ? hash - entry.hash : key.compare(entry.key);
}

function insert(root: Entry | null, entry: Entry): Entry {
  if (!root) return entry;
  if (compare(entry.key, entry.hash, root) < 0) root.left = insert(root.left, entry);
  else root.right = insert(root.right, entry);
  return split(skew(root));
}

function skew(root: Entry): Entry {
  const left = root.left;
  if (!left || left.level != root.level) return root;
  root.left = left.right;
  left.right = root;
  return left;
}

function split(root: Entry): Entry {
  const right = root.right;
  if (!right || !right.right || right.right!.level != root.level) return root;
  root.right = right.left;
  right.left = root;
  right.level++;
  return right;
}
