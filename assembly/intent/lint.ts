import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { Call } from "../call/call";
import { params, withRules } from "../call/method";
import { demandOneInput, openDocument, withDocumentFields } from "../document/document";
import { BOOLEAN, mapOf, OBJECT, TEXT } from "../shape";
import { resolveAnchors } from "./anchors";
import { IntentFile, readIntent } from "./reader";
import { checkSchema } from "./schema";
import { writeUnread } from "./unread";

export const LINT_PARAMS = withDocumentFields(withRules(params()))
  .optional("intent", OBJECT)
  .optional("unread", BOOLEAN)
  .optional("idOnly", BOOLEAN)
  .optional("taken", mapOf(TEXT))
  .rule((value: Value, diagnostics: Diagnostics): void => demandOneInput(value, "intent", diagnostics));

export function lint(call: Call): void {
  const diagnostics = new Diagnostics();
  call.govern(diagnostics);
  let intent = call.params.given("intent");
  let file: IntentFile | null = null;
  if (intent) {
    // Paths start at the intent, not at the request.
    intent.parent = null;
    intent.key = null;
  } else {
    const source = openDocument(call.params, diagnostics);
    if (source) file = readIntent(source, diagnostics, call.params.flag("unread"));
    if (file) intent = file.intent;
  }
  if (intent) {
    checkSchema(intent, file, diagnostics);
    if (diagnostics.isOk) resolveAnchors(intent, diagnostics);
    reportTakenId(intent, call.params.given("taken"), diagnostics);
    if (!file) nameFindings(diagnostics, call.params.given("name"));
  }
  call.writeVerdict(diagnostics);
  if (intent) call.out.key("intent").value(call.params.flag("idOnly") ? idOf(intent) : intent);
  if (file) writeUnread(call.out, file);
}

function idOf(intent: Value): Value {
  const only = Value.create(Kind.Object);
  const id = intent.get("id");
  if (id) only.put(id.key!, id.share());
  return only;
}

/** An object has no source from which its findings could take the name. */
function nameFindings(diagnostics: Diagnostics, name: Value | null): void {
  const shown = diagnostics.shown();
  for (let i = 0; i < shown.length; i++) shown[i].inFile(name);
}

function reportTakenId(intent: Value, taken: Value | null, diagnostics: Diagnostics): void {
  const id = intent.get("id");
  if (!taken || !id || id.kind != Kind.String) return;
  const otherFile = taken.find(id);
  if (!otherFile) return;
  diagnostics
    .error(Code.DUPLICATE_ID, `The id ${quote(id)} is already used by ${quote(otherFile)}. Give each intent its own`)
    .at(id)
    .withText("id", id)
    .withText("firstFile", otherFile);
}
