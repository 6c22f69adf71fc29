// Readies the repairs of the findings that will be shown.
import { Diagnostics } from "../base/diagnostics";
import { Edit } from "../base/repair";
import { haveSameBytes, Text } from "../base/text";
import { Value } from "../base/value";
import { isQuote } from "../yaml/characters";
import { draft } from "./draft";

// Each edit is searched for each secret. Past this many bytes, every further one is taken to hold a secret.
const SEARCHED_BYTES_MAX: i64 = 50_000_000;

export function finishRepairs(diagnostics: Diagnostics): void {
  const shown = diagnostics.shown();
  const secrets = diagnostics.secrets;
  let searched: i64 = 0;
  for (let i = 0; i < shown.length; i++) {
    const repair = shown[i].cure;
    const source = shown[i].source;
    if (!repair || !source || !draft(repair, source) || !secrets) continue;
    for (let j = 0; j < repair.edits.length && !repair.holdsSecret; j++) {
      searched += i64(secrets.length) * (repair.edits[j].text.length + 1);
      repair.holdsSecret = searched > SEARCHED_BYTES_MAX || holdsAny(repair.edits[j], secrets);
    }
  }
}

function holdsAny(edit: Edit, secrets: Value[]): bool {
  for (let i = 0; i < secrets.length; i++) {
    const secret = secrets[i];
    const rewritesIt = edit.text.length > 0 && edit.start < secret.end && secret.start < edit.end;
    if (rewritesIt || contains(edit.text, unquoted(secret))) return true;
  }
  return false;
}

function unquoted(written: Text): Text {
  const isQuoted =
    written.length > 1 && isQuote(written.byte(0)) && written.byte(written.length - 1) == written.byte(0);
  return isQuoted ? written.slice(1, written.length - 1) : written;
}

function contains(text: Text, part: Text): bool {
  if (part.length == 0) return false;
  for (let at = text.address; at + part.length <= text.limit; at++) {
    if (haveSameBytes(at, part.address, part.length)) return true;
  }
  return false;
}
