import { Text } from "./text";

/** A key and what is stored under it. */
@unmanaged
export class Entry {
  constructor(
    public hash: i32,
    public key: Text | null,
    public value: i32,
  ) {}
}

@unmanaged
class Node extends Entry {
  left: Node | null = null;
  right: Node | null = null;
  level: i32 = 1;
}

/** A balanced (AA) tree of entries, whose cost no choice of keys can raise above a logarithm. */
@unmanaged
export class TextTree {
  private root: Node | null = null;
  private reached: Node | null = null;

  find(key: Text, hash: i32): Entry | null {
    let node = this.root;
    while (node) {
      const order = compare(key, hash, node);
      if (order == 0) break;
      node = order < 0 ? node.left : node.right;
    }
    return node;
  }

  /** The key's entry; a new one has the value 0. */
  entryFor(key: Text, hash: i32): Entry {
    this.root = this.descend(this.root, key, hash);
    return this.reached!;
  }

  private descend(node: Node | null, key: Text, hash: i32): Node {
    if (!node) {
      this.reached = new Node(hash, key, 0);
      return this.reached!;
    }
    const order = compare(key, hash, node);
    if (order == 0) this.reached = node;
    else if (order < 0) node.left = this.descend(node.left, key, hash);
    else node.right = this.descend(node.right, key, hash);
    return split(skew(node));
  }
}

function compare(key: Text, hash: i32, node: Node): i32 {
  return hash != node.hash ? hash - node.hash : key.compare(node.key!);
}

function skew(root: Node): Node {
  const left = root.left;
  if (!left || left.level != root.level) return root;
  root.left = left.right;
  left.right = root;
  return left;
}

function split(root: Node): Node {
  const right = root.right;
  if (!right || !right.right || right.right!.level != root.level) return root;
  root.right = right.left;
  right.left = root;
  right.level++;
  return right;
}
