// Which vectors are a profile's to run, and how a shared one is fitted to it.
import { Byte } from "../base/byte";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { isYamlName } from "./format/patterns";
import { Names } from "./names";
import { Profile } from "./profile";

export const OWN_FOLDER = "vectors/";
export const SHARED_FOLDER = "shared/";
/** Lists the profiles beside this one, whose shared sets are not this one's concern. */
export const NEIGHBOURS_FOLDER = "profiles/";

export function isVectorPath(path: Text): bool {
  return isYamlName(path) && (path.startsWith(OWN_FOLDER) || path.startsWith(SHARED_FOLDER));
}

/** The set of a shared vector; null for any other path. */
export function sharedSetOf(path: Text): Text | null {
  const slash = path.startsWith(SHARED_FOLDER) ? path.indexOf(Byte.Slash, SHARED_FOLDER.length) : -1;
  return slash < 0 ? null : path.slice(SHARED_FOLDER.length, slash);
}

/**
 * A vector for any profile cannot know this one's names. So its inputs bind by position, and the events that it forbids
 * and the invariants that it names count only if the profile has them. The vector is changed in place.
 */
export function fitToProfile(vector: Value, profile: Profile): void {
  const signature = profile.signatureOf(profile.methods.find(vector.field("method")));
  if (!signature || !vector.field("profile").is("*")) return;
  const expected = vector.field("expected");
  keepDeclared(expected.field("events"), "forbidden", profile.events);
  keepDeclared(expected, "invariants", profile.invariants);
  const inputs = vector.field("inputs");
  const args = signature.args.entries;
  let namedCount = 0;
  for (let i = 0; i < inputs.count; i++) if (signature.args.find(inputs.at(i).key!)) namedCount++;
  if (inputs.count != args.count || namedCount == args.count) return;
  const bound = Value.create(Kind.Object, inputs.source, inputs.start, inputs.end);
  for (let i = 0; i < args.count; i++) bound.put(Value.ofText(args.at(i).field("name")), inputs.at(i).share());
  rebind(vector, inputs, args);
  vector.set("inputs", bound);
}

function keepDeclared(holder: Value, key: string, declared: Names): void {
  const ids = holder.field(key);
  const kept = Value.create(Kind.List, ids.source, ids.start, ids.end);
  for (let i = 0; i < ids.count; i++) if (declared.find(ids.at(i))) kept.push(ids.at(i).share());
  holder.set(key, kept);
}

/** Has each `input` expression within `value` name the argument in its input's place. */
function rebind(value: Value, inputs: Value, args: Value): void {
  const kind = value.get("kind");
  const input = kind && kind.is("input") ? inputs.find(value.field("name")) : null;
  if (input) value.field("name").withText(args.at(input.position).field("name"));
  else for (let i = 0; i < value.count; i++) rebind(value.at(i), inputs, args);
}
