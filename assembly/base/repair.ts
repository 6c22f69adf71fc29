// What a finding's repair does, in terms of values. `repair/` turns that into edits that follow the file's layout.
import { Text } from "./text";
import { Value } from "./value";

export enum Action {
  Edit,
  Replace,
  Rename,
  Remove,
  Add,
  Insert,
  Move,
}

export class Change {
  /** The key of `Rename` and `Add`, or the new text of `Edit`. */
  text: Text | null = null;
  value: Value | null = null;
  /** How many of the collection's present items come before the new or moved one. */
  position: i32 = 0;
  start: i32 = 0;
  end: i32 = 0;

  constructor(
    public action: Action,
    /** A value of the finding's own file; null for `Edit`. */
    public target: Value | null,
  ) {}
}

/** Text that takes the place of what lies between two addresses of a source. */
export class Edit {
  /** Where the text that this edit counts on starts, which no other repair of its round may change. */
  reach: i32;
  /** Orders the insertions at one place. */
  sequence: i32 = 0;

  constructor(
    public start: i32,
    public end: i32,
    public text: Text,
  ) {
    this.reach = start;
  }
}

/**
 * Changes to one file, made together or not at all. A repair that cannot be written, or that would repeat a key, is
 * left out of its finding. A title is an order without its full stop: "Write 90".
 */
export class Repair {
  changes: Change[] = [];
  /** What the changes come to; none if they cannot be made. */
  edits: Edit[] = [];
  isDrafted: bool = false;
  holdsSecret: bool = false;

  constructor(
    public title: string,
    public isSafe: bool,
  ) {}

  /** There is only one thing that the author can have meant. */
  static safe(title: string): Repair {
    return new Repair(title, true);
  }

  /** A person should look. */
  static unsafe(title: string): Repair {
    return new Repair(title, false);
  }

  /** Puts `text`, as it is, between two addresses of the file. Its line feeds become the file's line ends. */
  edit(start: i32, end: i32, text: Text): Repair {
    const change = this.begin(Action.Edit, null);
    change.start = start;
    change.end = end;
    change.text = text;
    return this;
  }

  replace(old: Value, value: Value): Repair {
    this.begin(Action.Replace, old).value = value;
    return this;
  }

  rename(member: Value, key: Text): Repair {
    this.begin(Action.Rename, member).text = key;
    return this;
  }

  /** Removes a member or an item. */
  remove(value: Value): Repair {
    this.begin(Action.Remove, value);
    return this;
  }

  /** Adds a member before the one now at `position`, or last. Its key may be that of a member which is removed. */
  add(object: Value, key: Text, value: Value, position: i32 = object.count): Repair {
    const change = this.begin(Action.Add, object);
    change.text = key;
    change.value = value;
    change.position = position;
    return this;
  }

  /** Inserts an item before the one now at `position`, or last. */
  insert(list: Value, value: Value, position: i32 = list.count): Repair {
    const change = this.begin(Action.Insert, list);
    change.value = value;
    change.position = position;
    return this;
  }

  /** Moves an item, as it is written, before the one now at `position`; the list's count moves it to the end. */
  move(item: Value, position: i32): Repair {
    this.begin(Action.Move, item).position = position;
    return this;
  }

  private begin(action: Action, target: Value | null): Change {
    const change = new Change(action, target);
    this.changes.push(change);
    return change;
  }
}
