// core.fix: lints, applies the repairs that fit together, and lints again until none is left.
import { Byte } from "../base/byte";
import { Diagnostic } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { grantMendingEffort } from "../base/suggestion";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { params, withRules } from "../call/method";
import { demandOneInput, FILE, openDocumentLoosely, withDocumentFields } from "../document/document";
import { JsonWriter } from "../json/writer";
import { draft } from "../repair/draft";
import { Round } from "../repair/round";
import { ANYTHING, BOOLEAN, mapOf, oneOf } from "../shape";
import { kindOf } from "./detect";
import { runChecked } from "./dispatch";
import { methodNamed } from "./registry";

// A round takes all repairs that do not touch each other, so real files need a handful.
const ROUNDS_MAX = 256;
const BEHAVIOR_FILE = Text.of("behavior.yaml");

export const FIX_PARAMS = withDocumentFields(withRules(params()))
  .optional("files", mapOf(FILE))
  .optional("kind", oneOf(["pipeline", "intent", "behavior", "config"]))
  .optional("unsafe", BOOLEAN)
  // The lint's own, which it checks itself.
  .optional("catalog", ANYTHING)
  .optional("sourceFormat", ANYTHING)
  .optional("inputs", ANYTHING)
  .optional("taken", ANYTHING)
  .optional("folder", ANYTHING)
  .rule((value: Value, diagnostics: Diagnostics): void => demandOneInput(value, "files", diagnostics));

export function fix(call: Call): void {
  grantMendingEffort();
  new Mender(call).run();
}

class Mender {
  private isBundle: bool;
  /** Each file as it now is. A single document is the only one. */
  private files: Value;
  private changed: Value = Value.create(Kind.Object);
  private applied: JsonWriter = new JsonWriter().beginList();
  private kind: string | null = null;

  constructor(private call: Call) {
    const given = call.params.given("files");
    this.isBundle = given != null;
    this.files = given ? given : Value.create(Kind.Object);
    const kind = call.params.given("kind");
    if (kind) this.kind = kind.toString();
    else if (given) this.kind = "behavior";
    if (!given) this.addDocument(call.params);
  }

  private addDocument(params: Value): void {
    const name = params.given("name");
    const document = Value.create(Kind.Object);
    const member = params.given("text") ? "text" : "base64";
    document.set(member, params.field(member).share());
    this.files.put(Value.ofText(name ? name.afterLast(Byte.Slash).afterLast(Byte.Backslash) : BEHAVIOR_FILE), document);
  }

  run(): void {
    let found = this.lint(true);
    for (let round = 0; found && round < ROUNDS_MAX; round++) {
      // What is certain comes first, since it may leave a guess with nothing to do.
      const next = this.mend(found, true);
      found = next || !this.call.params.flag("unsafe") ? next : this.mend(found, false);
    }
    const verdict: Diagnostics | null = this.call.refusal ? null : this.lint(false);
    if (verdict) this.write(verdict);
  }

  /** Applies the safe repairs, or the others. Returns the findings after them, or null if none could be applied. */
  private mend(found: Diagnostics, isSafe: bool): Diagnostics | null {
    const candidates = found.since(0);
    const before = this.files;
    let wanted = candidates.length;
    for (let i = 0; i < candidates.length; ) {
      const rounds = new TextMap<Round>();
      const taken: Diagnostic[] = [];
      const first = i;
      for (; i < candidates.length && taken.length < wanted; i++) {
        if (this.offer(rounds, candidates[i], isSafe)) taken.push(candidates[i]);
      }
      if (taken.length == 0) break;
      this.files = this.withRounds(rounds);
      const after = this.lint(true);
      if (after && (isReadable(after) || !isReadable(found))) {
        this.record(taken);
        return after;
      }
      this.files = before;
      if (!after) break;
      // Repairs that are sound alone may still break the file together. Fewer are tried, and one that breaks it is left.
      if (taken.length > 1) i = first;
      wanted = max(taken.length >> 1, 1);
    }
    return null;
  }

  private offer(rounds: TextMap<Round>, diagnostic: Diagnostic, isSafe: bool): bool {
    const repair = diagnostic.cure;
    const source = diagnostic.source;
    if (!repair || !source || !draft(repair, source) || repair.isSafe != isSafe) return false;
    const file = this.fileOf(diagnostic);
    if (!file) return false;
    if (!rounds.has(file)) rounds.set(file, new Round(source));
    const round = rounds.get(file)!;
    return round.source == source && round.offer(repair);
  }

  private fileOf(diagnostic: Diagnostic): Value | null {
    if (!this.isBundle) return this.files.at(0).key;
    const name = diagnostic.source!.file;
    const file = name ? this.files.find(name) : null;
    return file ? file.key : null;
  }

  private withRounds(rounds: TextMap<Round>): Value {
    const files = Value.create(Kind.Object);
    for (let i = 0; i < this.files.count; i++) {
      const file = this.files.at(i);
      const round = rounds.get(file.key!);
      if (round) spend(round.source.length);
      files.put(file.key!, round ? round.apply(file) : file.share());
    }
    return files;
  }

  private record(taken: Diagnostic[]): void {
    for (let i = 0; i < taken.length; i++) {
      const diagnostic = taken[i];
      const out = this.applied.beginObject().key("code").word(diagnostic.code);
      out.key("title").string(diagnostic.cure!.title).key("safe").boolean(diagnostic.cure!.isSafe);
      if (diagnostic.file) out.key("file").text(diagnostic.file!);
      out.endObject();
      this.changed.put(this.fileOf(diagnostic)!, Value.create(Kind.Null));
    }
  }

  /** Null after refusing the call. */
  private lint(isMending: bool): Diagnostics | null {
    const params = this.lintParams();
    const lint = new Call(params, new JsonWriter().beginObject(), this.call.kept);
    lint.isMending = isMending;
    runChecked(methodNamed(Text.of(lintOf(this.kind)))!, lint);
    this.call.refusal = lint.refusal;
    return lint.refusal ? null : lint.verdict;
  }

  private lintParams(): Value {
    const given = this.call.params;
    const params = Value.create(Kind.Object);
    for (let i = 0; i < given.count; i++) {
      const key = given.at(i).key!;
      const isOwn = key.is("text") || key.is("base64") || key.is("files") || key.is("kind") || key.is("unsafe");
      if (!isOwn) params.put(key, given.at(i).share());
    }
    if (!this.isBundle) {
      const content = this.files.at(0).at(0);
      params.put(content.key!, content.share());
      // A broken file may show its kind only once it can be read.
      if (this.kind == null) this.kind = kindOfNamed(params);
    }
    if (this.isBundle || this.kind == "behavior") params.set("files", this.files.share());
    return params;
  }

  private write(verdict: Diagnostics): void {
    const out = this.call.out;
    if (this.isBundle) {
      out.key("files").beginObject();
      for (let i = 0; i < this.files.count; i++) {
        const file = this.files.at(i);
        if (this.changed.find(file.key!)) out.textKey(file.key!).value(file);
      }
      out.endObject();
    } else out.textKey(this.files.at(0).at(0).key!).text(this.files.at(0).at(0));
    out.key("applied").raw(this.applied.endList().bytes.toText()).key("kind");
    if (this.kind != null) out.word(this.kind!);
    else out.value(null);
    this.call.writeVerdict(verdict);
  }
}

function lintOf(kind: string | null): string {
  if (kind == "pipeline") return "chain.lint";
  if (kind == "config") return "core.config";
  return kind == null ? "data.parse" : `${kind}.lint`;
}

/** Markdown that was handed over to be mended is an intent, whatever its name. */
function kindOfNamed(document: Value): string | null {
  const name = document.given("name");
  const extension = name ? name.afterLast(Byte.Dot) : null;
  if (extension && (extension.isIgnoringCase("md") || extension.isIgnoringCase("markdown"))) return "intent";
  return kindOf(openDocumentLoosely(document));
}

function isReadable(diagnostics: Diagnostics): bool {
  return !diagnostics.since(0).some((diagnostic: Diagnostic): bool => diagnostic.stopsReader);
}
