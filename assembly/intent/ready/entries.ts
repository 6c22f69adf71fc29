// What each gate reads. That is more than the intent holds: a paragraph in a list section is an entry too.
import { checkpoint, release } from "../../base/arena";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { cutEdgeCase } from "../edge-case";
import { IntentFile } from "../reader";
import { Heading, standardOf } from "../sections";
import { Skip, Unread } from "../unread";
import { Gate, judge } from "./judge";

// biome-ignore format: one for each `Gate`
const FIELDS = ["title", "objective", "outcomes", "constraints", "edgeCases", "verification"];
// biome-ignore format: one for each `Gate`
const HEADINGS: Heading[] = [
  Heading.None, Heading.Objective, Heading.Outcomes, Heading.Constraints, Heading.EdgeCases, Heading.Verification,
];
const NO_BEHAVIOR = "It has no expected behaviour";

export class Entry {
  constructor(
    public text: Text,
    public start: i32,
    public end: i32,
    /** What it lacks; null if it is concrete. */
    public why: string | null,
    /** False for a table, a fence and the like, which are shown and not judged. */
    public isJudged: bool = true,
  ) {}
}

export function headingOf(gate: Gate): Heading {
  return HEADINGS[gate];
}

export function entriesOf(file: IntentFile, gate: Gate): Entry[] {
  const entries: Entry[] = [];
  const field = file.intent.given(FIELDS[gate]);
  if (field) addValue(entries, gate, field);
  if (gate == Gate.Goal) return entries;
  const unread = file.outline.unread!;
  // A section that lost to an empty one is still text, and so is not absent.
  const shown = entries.length == 0 ? Skip.Overridden : Skip.Ignored;
  for (let i = 0; i < unread.length; i++) {
    const each = unread[i];
    if (standardOf(each.section) == HEADINGS[gate] && (each.skip == Skip.Ignored || each.skip == shown))
      entries.push(entryOf(gate, each));
  }
  return entries.sort((left: Entry, right: Entry): i32 => left.start - right.start);
}

function entryOf(gate: Gate, unread: Unread): Entry {
  const prose = unread.prose;
  if (!prose) {
    const why = "It is not read as an entry: see what lint says of it";
    return new Entry(Text.between(unread.start, unread.end), unread.start, unread.end, why, false);
  }
  return new Entry(prose, unread.start, unread.end, judgeText(gate, prose));
}

/** Takes the texts of a field in whatever shape the frontmatter gave it: the gates come before the schema. */
function addValue(entries: Entry[], gate: Gate, value: Value): void {
  const scenario = gate == Gate.EdgeCases ? value.given("scenario") : null;
  const behavior = value.given("expectedBehavior");
  let text = value.given("text");
  if (!text) text = value.given("description");
  if (scenario) {
    const both = behavior ? Text.of(`${scenario.toString()} -> ${behavior.toString()}`) : scenario;
    entries.push(new Entry(both, value.start, value.end, behavior ? judgePair(scenario, behavior) : NO_BEHAVIOR));
  } else if (text) addValue(entries, gate, text);
  else if (value.kind == Kind.Object && value.count == 1 && !value.at(0).isCollection) {
    // `- Latency: under 2 s`, of which YAML made a mapping.
    const written = Text.between(value.start, value.end);
    entries.push(new Entry(written, value.start, value.end, judgeText(gate, written)));
  } else if (value.isCollection) for (let i = 0; i < value.count; i++) addValue(entries, gate, value.at(i));
  else if (value.trim().length > 0)
    entries.push(new Entry(value.trim(), value.start, value.end, judgeText(gate, value.trim())));
}

function judgeText(gate: Gate, text: Text): string | null {
  if (gate != Gate.EdgeCases) return judgeFrugally(gate, text);
  const pair = cutEdgeCase(text);
  return pair ? judgePair(pair.head, pair.rest) : NO_BEHAVIOR;
}

function judgePair(scenario: Text, behavior: Text): string | null {
  if (behavior.trim().length == 0) return NO_BEHAVIOR;
  if (scenario.trim().length == 0) return "It has no scenario";
  const why = judgeFrugally(Gate.EdgeCases, behavior);
  return why ? why : judgeFrugally(Gate.EdgeCases, scenario);
}

/** Gives back the memory of the words, unless the answer was made in it. */
function judgeFrugally(gate: Gate, text: Text): string | null {
  const start = checkpoint();
  const why = judge(gate, text);
  if (changetype<i32>(why) < start) release(start);
  return why;
}
