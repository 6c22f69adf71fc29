// conform.vary: from suites and a seed to variants of their cases' options.
import { Code } from "../../base/codes";
import { Diagnostics } from "../../base/diagnostics";
import { spend } from "../../base/effort";
import { Random } from "../../base/random";
import { closestKey } from "../../base/suggestion";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { quote } from "../../base/wording";
import { Call } from "../../call/call";
import { JsonWriter } from "../../json/writer";
import { integer, TEXTS } from "../../shape";
import { objectOf } from "../mismatch";
import { Scratch } from "../scratch";
import { Case, Selection, selectionParams } from "../selection";
import { integerOf, jsonOf } from "../ticket";
import { Mutator } from "./mutation";
import { patternCovers, placeBelow, touchesFixed, valueAt, withValueAt } from "./place";

const VARIANTS_MAX = 100_000;
const REPLY_BYTES_MAX = 48 << 20;
const DEPTH_MAX = 16; // Deeper values are varied only as a part of those above them.
const REPEATS_MAX = 300; // So many repeats in a row mean that nothing new is left.
const REPEATS_BEFORE_DOUBLING = 4;
const KEPT_NAMES = ["fixture", "feature", "min_schema_version", "tolerances"];

export const VARY_PARAMS = selectionParams()
  .required("count", integer().atLeast(1).atMost(VARIANTS_MAX))
  .optional("seed", integer().atLeast(0).atMost(i32.MAX_VALUE))
  .optional("filters", TEXTS)
  .optional("leaveOut", TEXTS);

/** A case, with the places in its options that may be varied and those that may not. */
class Origin {
  places: Value[] = [];
  fixed: Value = Value.create(Kind.List);
  patterns: Value[] = [];
  isListed: bool = false;

  constructor(public source: Case) {}

  /** Notes in `used` each pattern of `hold_fixed` that names something. */
  survey(used: TextMap<Value>): Origin {
    this.addPatterns(this.source.suite.content);
    this.addPatterns(this.source.entry);
    this.visit(this.source.options, Value.create(Kind.List), used);
    return this;
  }

  private addPatterns(holder: Value): void {
    const patterns = holder.given("hold_fixed");
    if (patterns) for (let i = 0; i < patterns.count; i++) this.patterns.push(patterns.at(i));
  }

  private visit(collection: Value, above: Value, used: TextMap<Value>): void {
    for (let i = 0; i < collection.count; i++) {
      const place = placeBelow(above, collection, i);
      let isFixed = place.count == 1 && place.at(0).is("timeout");
      spend(this.patterns.length * place.count * 16 + this.fixed.count);
      for (let j = 0; j < this.patterns.length; j++) {
        if (!patternCovers(this.patterns[j], place)) continue;
        used.set(this.patterns[j], place);
        isFixed = true;
      }
      if (isFixed) this.fixed.push(place);
      else if (place.count < DEPTH_MAX) this.visit(collection.at(i), place, used);
      if (!touchesFixed(place, this.fixed)) this.places.push(place);
    }
  }
}

export function vary(call: Call): void {
  const diagnostics = new Diagnostics();
  const selection = new Selection();
  const origins: Origin[] = selection.read(call.params, diagnostics)
    ? originsOf(selection, call.params, diagnostics)
    : [];
  const seed = call.params.given("seed");
  call.writeVerdict(diagnostics);
  call.out.key("variants").beginList();
  const variation = new Variation(call.out, new Random(u64(seed ? integerOf(seed) : 1)));
  const count = integerOf(call.params.field("count"));
  if (diagnostics.isOk && origins.length > 0) variation.write(origins, count);
  call.out.endList();
  if (variation.isTooLarge) call.refuse(`${count} variants of these options are too much for one run. Ask for fewer`);
}

/** The cases that have something to vary. */
function originsOf(selection: Selection, given: Value, diagnostics: Diagnostics): Origin[] {
  const leftOut = new TextMap<Value>();
  const ids = given.given("leaveOut");
  if (ids) for (let i = 0; i < ids.count; i++) leftOut.set(ids.at(i), ids);
  const used = new TextMap<Value>();
  const surveyed = new TextMap<Origin>();
  const all: Origin[] = [];
  for (let i = 0; i < selection.cases.length; i++) {
    all.push(surveyed.setIfAbsent(selection.cases[i].id, new Origin(selection.cases[i]).survey(used)));
  }
  for (let i = 0; i < all.length; i++) reportIdlePatterns(all[i], used, diagnostics);
  const origins: Origin[] = [];
  for (let i = 0; i < selection.chosen.length; i++) {
    const each = selection.chosen[i];
    const origin = surveyed.get(each.id)!;
    if (origin.places.length > 0 && !each.entry.given("skip_reason") && !leftOut.has(each.id)) origins.push(origin);
  }
  return origins;
}

/** A slip in a pattern would have a setting varied that was meant to stay. */
function reportIdlePatterns(origin: Origin, used: TextMap<Value>, diagnostics: Diagnostics): void {
  for (let i = 0; i < origin.patterns.length; i++) {
    const pattern = origin.patterns[i];
    if (used.has(pattern)) continue;
    used.set(pattern, pattern);
    diagnostics
      .error(Code.UNKNOWN_REFERENCE, `No case has an option ${quote(pattern)} to hold fixed`)
      .at(pattern)
      .suggest(closestKey(pattern, origin.source.options));
  }
}

class Variation {
  isTooLarge: bool = false;
  private mutator: Mutator;
  private seen: TextMap<Origin> = new TextMap<Origin>();

  constructor(
    private out: JsonWriter,
    private random: Random,
  ) {
    this.mutator = new Mutator(random);
  }

  write(origins: Origin[], count: i32): void {
    for (let i = 0; i < origins.length; i++) this.isNew(origins[i], origins[i].source.options);
    for (let made = 0, repeats = 0; made < count && repeats < REPEATS_MAX && !this.isTooLarge; ) {
      if (this.tryVariant(this.random.pick(origins), repeats >= REPEATS_BEFORE_DOUBLING)) {
        made++;
        repeats = 0;
      } else repeats++;
      this.isTooLarge = this.out.bytes.length > REPLY_BYTES_MAX;
    }
  }

  /** One edge at a time keeps causes apart. A second is added only when those run short. */
  private tryVariant(origin: Origin, mayDouble: bool): bool {
    const original = origin.source.options;
    const place = this.pickPlace(origin);
    let value = this.mutator.mutate(valueAt(original, place)!);
    if (value && mayDouble) value = this.mutator.mutate(value);
    if (!value && place.at(place.count - 1).kind == Kind.Number) return false; // Leaving an item out varies its list.
    const options = withValueAt(original, place, value);
    if (!this.isNew(origin, options)) return false;
    // The case itself comes first: what fails there is not the doing of any variant.
    if (!origin.isListed) this.writeVariant(origin, Value.create(Kind.List), original);
    origin.isListed = true;
    this.writeVariant(origin, place, options);
    return true;
  }

  /** Texts have by far the most edges, and get a second chance. */
  private pickPlace(origin: Origin): Value {
    const place = this.random.pick(origin.places);
    return valueAt(origin.source.options, place)!.kind == Kind.String ? place : this.random.pick(origin.places);
  }

  private isNew(origin: Origin, options: Value): bool {
    const entry = origin.source.entry;
    const key = new JsonWriter()
      .value(entry.field("method"))
      .value(entry.given("fixture"))
      .value(options)
      .bytes.toText();
    if (this.seen.has(key)) return false;
    this.seen.set(key, origin);
    return true;
  }

  private writeVariant(origin: Origin, place: Value, options: Value): void {
    const scratch = new Scratch(this.out);
    const source = origin.source;
    const timeout = source.timeout;
    const tolerances = source.entry.given("tolerances");
    const ticket = objectOf("id", Value.ofText(source.id));
    ticket.set("request", source.request(0));
    ticket.set("kept", keptOf(origin));
    ticket.set("schemaVersion", source.suite.content.field("schema_version").share());
    ticket.set("place", place.share());
    ticket.set("fixed", origin.fixed.share());
    ticket.set("options", options.share());
    if (timeout) ticket.set("timeout", timeout.share());
    if (tolerances) ticket.set("tolerances", tolerances.share());
    this.out.beginObject().key("id").text(source.id);
    if (place.count == 0) this.out.key("original").boolean(true);
    this.out.key("ticket").text(jsonOf(ticket)).endObject();
    scratch.free();
  }
}

function keptOf(origin: Origin): Value {
  const kept = Value.create(Kind.Object);
  for (let i = 0; i < KEPT_NAMES.length; i++) {
    const member = origin.source.entry.given(KEPT_NAMES[i]);
    if (member) kept.set(KEPT_NAMES[i], member.share());
  }
  if (origin.patterns.length > 0)
    kept.set("hold_fixed", Value.ofTexts(origin.patterns.map<Text>((each: Value): Text => each)));
  return kept;
}
