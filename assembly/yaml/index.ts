// A reader of YAML 1.2 with the core schema, in one pass. Values point into the source wherever they can.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Source } from "../base/source";
import { Value } from "../base/value";
import { findLineEnd } from "./characters";
import { Reader } from "./reader";
import { respacing } from "./repairs";
import { readStream } from "./stream";

export class YamlOptions {
  /** Whether `<<` merges objects, as in YAML 1.1. */
  merges: bool = false;
  /** Whether to warn when a comment such as ` #12` cuts a plain value short. */
  warnsOfCutValues: bool = false;
  /** Whether to warn of YAML that is valid and surely not meant, such as an item indented into the one above. */
  warnsOfSlips: bool = false;
}

/**
 * The documents between two addresses of `source`, of which `start` is that of a line. Null after an error that ends
 * the reading; a repeated key does not end it.
 */
export function readYaml(
  source: Source,
  start: i32,
  end: i32,
  diagnostics: Diagnostics,
  options: YamlOptions | null = null,
): Value[] | null {
  source.dataEnd = end;
  const reader = new Reader(source, end, diagnostics);
  if (options) {
    reader.merges = options.merges;
    reader.warnsOfCutValues = options.warnsOfCutValues;
    reader.warnsOfSlips = options.warnsOfSlips;
  }
  // NULs stand at the end while reading, so that no scan has to compare addresses.
  const covered = load<u64>(end);
  store<u64>(end, 0);
  const documents = readStream(reader, start);
  const isRead = !reader.hasFailed && !reader.wasResumed;
  if (reader.oddIndentation) reader.oddIndentation!.repair(soundRespacing(start, end, isRead));
  store<u64>(end, covered);
  reader.placeWarnings();
  return isRead ? documents : null;
}

/** Null if text that `isRead` as it stands could not be read with ordinary spaces. */
function soundRespacing(start: i32, end: i32, isRead: bool): Repair | null {
  const repair = respacing(start, end);
  const trial = new ByteBuilder(end - start);
  let copied = start;
  for (let i = 0; i < repair.changes.length; i++) {
    trial.range(copied, repair.changes[i].start);
    trial.byte(Byte.Space);
    copied = repair.changes[i].end;
  }
  trial.range(copied, end);
  store<u64>(trial.reserve(0), 0);
  const source = new Source(trial.address, trial.length);
  const faults = new Diagnostics();
  readStream(new Reader(source, source.limit, faults), source.address);
  return faults.isOk || !isRead ? repair : null;
}

/** The value of a source that must hold exactly one document. */
export function readYamlDocument(
  source: Source,
  diagnostics: Diagnostics,
  options: YamlOptions | null = null,
): Value | null {
  const documents = readYaml(source, source.address, source.limit, diagnostics, options);
  if (!documents) return null;
  if (documents.length == 1) return documents[0];
  const isEmpty = documents.length == 0;
  const start = isEmpty ? source.address : documents[1].start;
  const message = isEmpty
    ? "There is no YAML value: the text is empty, or only comments"
    : 'A second YAML document starts here, but only one is expected. Remove the "---" before it, or split the file';
  diagnostics.error(Code.SYNTAX, message).span(source, start, findLineEnd(start));
  return null;
}
