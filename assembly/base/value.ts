import { allocate, reallocate } from "./arena";
import { Source } from "./source";
import { haveSameBytes, spells, Text } from "./text";
import { TextMap } from "./text-map";

export enum Kind {
  Null,
  Boolean,
  Number,
  String,
  List,
  Object,
}

const SLOT_BYTES = 4;
const SLOTS_MIN = 4;
const MEMBERS_SCANNED_MAX = 12; // A larger object gets an index.
const TRUE_TEXT = Text.of("true");
const FALSE_TEXT = Text.of("false");

/**
 * A JSON value that knows where it was written. As a `Text`, a string is its content, a number its digits (valid
 * JSON), a boolean `true` or `false`, and anything else empty. An object is a list whose items have a `key`.
 */
@unmanaged
export class Value extends Text {
  kind: Kind = Kind.Null;
  /** The document in which `start` and `end` are addresses; null for a request's own values, and for built ones. */
  source: Source | null = null;
  start: i32 = 0;
  end: i32 = 0;
  parent: Value | null = null;
  /** The place among the parent's items, from 0. */
  position: i32 = 0;
  /** A string with a span of its own, if the parent is an object. */
  key: Value | null = null;
  /** How many items or members there are. */
  count: i32 = 0;
  private slots: i32 = 0;
  private index: TextMap<Value> | null = null;

  /** A value with no text yet. */
  static create(kind: Kind, source: Source | null = null, start: i32 = 0, end: i32 = 0): Value {
    // A request makes many of these, so no constructor runs: each store clears a field and the one declared after it.
    const address = inline.always(allocate(offsetof<Value>()));
    store<u64>(address, 0, offsetof<Value>("address"));
    store<u64>(address, 0, offsetof<Value>("parent"));
    store<u64>(address, 0, offsetof<Value>("key"));
    store<u64>(address, 0, offsetof<Value>("slots"));
    const value = changetype<Value>(address);
    value.kind = kind;
    value.source = source;
    value.start = start;
    value.end = end;
    return value;
  }

  static ofText(text: Text): Value {
    return Value.create(Kind.String).withText(text);
  }

  static ofString(text: string): Value {
    return Value.ofText(Text.of(text));
  }

  static ofInteger(integer: i32): Value {
    return Value.create(Kind.Number).withText(Text.of(integer.toString()));
  }

  static ofBoolean(flag: bool): Value {
    return Value.create(Kind.Boolean).withText(flag ? TRUE_TEXT : FALSE_TEXT);
  }

  static ofTexts(texts: Text[]): Value {
    const list = Value.create(Kind.List);
    for (let i = 0; i < texts.length; i++) list.push(Value.ofText(texts[i]));
    return list;
  }

  withText(text: Text): Value {
    this.address = text.address;
    this.length = text.length;
    return this;
  }

  withSpan(source: Source | null, start: i32, end: i32): Value {
    this.source = source;
    this.start = start;
    this.end = end;
    return this;
  }

  /** A copy for a second parent. It shares its items with this value, so add to neither afterwards. */
  share(): Value {
    const copy = Value.create(this.kind, this.source, this.start, this.end).withText(this);
    copy.count = this.count;
    copy.slots = this.slots;
    copy.index = this.index;
    return copy;
  }

  get isTrue(): bool {
    return this.kind == Kind.Boolean && this.length == TRUE_TEXT.length;
  }

  get isCollection(): bool {
    return this.kind >= Kind.List;
  }

  /** The item or member at `position`, which must be below `count`. */
  at(position: i32): Value {
    return load<Value>(this.slots + position * SLOT_BYTES);
  }

  /** The member with an ASCII name. Any other kind of value has no members. */
  get(name: string): Value | null {
    if (this.kind != Kind.Object) return null;
    if (this.index) return this.index!.get(Text.of(name));
    for (let i = 0, length = name.length; i < this.count; i++) {
      const key = changetype<Text>(this.at(i).key);
      if (key.length == length && spells(key.address, name)) return this.at(i);
    }
    return null;
  }

  /** As `get`, with a null member counted as absent. */
  given(name: string): Value | null {
    const member = this.get(name);
    return member && member.kind != Kind.Null ? member : null;
  }

  /** A member that a shape has shown to be there. */
  field(name: string): Value {
    return this.get(name)!;
  }

  /** Whether the member is there and `true`. */
  flag(name: string): bool {
    const member = this.get(name);
    return member != null && member.isTrue;
  }

  find(name: Text): Value | null {
    if (this.kind != Kind.Object) return null;
    if (this.index) return this.index!.get(name);
    for (let i = 0; i < this.count; i++) {
      const key = changetype<Text>(this.at(i).key);
      if (key.length == name.length && haveSameBytes(key.address, name.address, key.length)) return this.at(i);
    }
    return null;
  }

  /** Appends an item that has no parent yet. */
  push(item: Value): void {
    const count = this.count;
    if (count == 0) this.slots = allocate(SLOTS_MIN * SLOT_BYTES);
    else if (count >= SLOTS_MIN && (count & (count - 1)) == 0) {
      this.slots = reallocate(this.slots, count * SLOT_BYTES, 2 * count * SLOT_BYTES);
    }
    store<Value>(this.slots + count * SLOT_BYTES, item);
    item.parent = this;
    item.position = count;
    this.count = count + 1;
  }

  /** Appends a member. If the key is taken, changes nothing and returns the member that has it. */
  put(key: Value, member: Value): Value | null {
    const index = this.index;
    let holder: Value | null = null;
    if (index) holder = index.setIfAbsent(key, member);
    else if (this.count > 0) holder = this.find(key);
    if (holder && holder != member) return holder;
    member.key = key;
    this.push(member);
    if (!index && this.count > MEMBERS_SCANNED_MAX) this.buildIndex();
    return null;
  }

  /** Adds a member that has no parent yet, or puts it in the place of the one with that name. */
  set(name: string, member: Value): void {
    const holder = this.put(Value.ofString(name), member);
    if (!holder) return;
    member.key = holder.key;
    member.parent = this;
    member.position = holder.position;
    store<Value>(this.slots + holder.position * SLOT_BYTES, member);
    if (this.index) this.index!.set(holder.key!, member);
  }

  private buildIndex(): void {
    const index = new TextMap<Value>();
    for (let i = 0; i < this.count; i++) index.set(this.at(i).key!, this.at(i));
    this.index = index;
  }
}
