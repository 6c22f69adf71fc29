// `constraints:` with nothing under it is null in YAML, and means that there are none.
import { Kind, Value } from "../base/value";

const LISTS = ["outcomes", "constraints", "edgeCases", "healthMetrics", "verification", "evidence"];
const SCOPE_LISTS = ["inScope", "outOfScope"];
const EVIDENCE_LISTS = ["anchors"];

/** The frontmatter without its null lists. Its `scope` is a copy, which may be changed even if YAML aliases it. */
export function withoutNullLists(frontmatter: Value): Value {
  const intent = hasNull(frontmatter) ? without(frontmatter, LISTS) : frontmatter;
  const scope = intent.get("scope");
  if (scope && scope.kind == Kind.Object) intent.set("scope", without(scope, SCOPE_LISTS));
  const evidence = intent.get("evidence");
  if (evidence && evidence.kind == Kind.List && hasNull(evidence)) {
    const list = emptyLike(evidence);
    for (let i = 0; i < evidence.count; i++) list.push(without(evidence.at(i), EVIDENCE_LISTS));
    intent.set("evidence", list);
  }
  return intent;
}

function hasNull(value: Value): bool {
  for (let i = 0; i < value.count; i++) if (hasNull(value.at(i))) return true;
  return value.kind == Kind.Null;
}

function emptyLike(value: Value): Value {
  return Value.create(value.kind, value.source, value.start, value.end);
}

/** A shallow copy without those of the named members that are null. */
function without(object: Value, names: string[]): Value {
  if (object.kind != Kind.Object) return object.share();
  const copy = emptyLike(object);
  for (let i = 0; i < object.count; i++) {
    const member = object.at(i);
    if (member.kind != Kind.Null || !hasKeyAmong(member, names)) copy.put(member.key!, member.share());
  }
  return copy;
}

function hasKeyAmong(member: Value, names: string[]): bool {
  for (let i = 0; i < names.length; i++) if (member.key!.is(names[i])) return true;
  return false;
}
