// profile.yaml: a bundle's identity, and what it includes.
import { Code } from "../../base/codes";
import { Diagnostics } from "../../base/diagnostics";
import { Value } from "../../base/value";
import { quote } from "../../base/wording";
import { listOf, record, Shape, text } from "../../shape";
import { rewriting } from "../repairs";
import { choice, demandField, document, ID, IDS, PROSE, URL, VERSION } from "./common";
import { isDate, isFileName, isHandle, isIdentity, isMajorMinor } from "./patterns";

const FORMAT_VERSION = "1.0";
const SOME_PROSE = listOf(PROSE).atLeast(1);
const IDENTITY = text().matching(isIdentity, "an id and a version, such as token@1.0");
const FILE_NAME = text().matching(isFileName, "the bare name of a YAML file");

const SPECIFICATION = record()
  .required("name", text(2))
  .required("title", text(3))
  .required("version", VERSION)
  .required("status", choice("draft review final living deprecated superseded unknown"))
  .required("url", URL)
  .required("updated", text().matching(isDate, "a date such as 2026-01-31"));

const PROVENANCE = record()
  .required("source", choice("upstream-specification upstream-implementation ecosystem-convention composite"))
  .required("derived_from", text(3))
  .required("interpretation_notes", SOME_PROSE);

const PROFILE = record()
  .required("id", ID)
  .required("version", VERSION)
  .required("title", text(3, 120))
  .required("status", choice("draft experimental stable deprecated"))
  .required("summary", text(10, 300))
  .required("description", PROSE)
  .required("license", text(3))
  .required("specification", SPECIFICATION)
  .optional("supersedes", IDENTITY)
  .optional("superseded_by", IDENTITY)
  .required("maintainers", listOf(text(1, 39).matching(isHandle, "a GitHub handle")).distinct().atLeast(1))
  .required("compatibility", record().required("interface", choice("full partial")).required("notes", SOME_PROSE))
  .required("provenance", PROVENANCE)
  .rule((profile: Value, diagnostics: Diagnostics): void => {
    const status = profile.field("status");
    demandField(diagnostics, status.is("deprecated"), profile, "superseded_by", status);
  });

const INCLUDES = record()
  .required("methods", FILE_NAME)
  .required("authorization", FILE_NAME)
  .required("events", FILE_NAME)
  .required("behavior", FILE_NAME)
  .required("invariants", FILE_NAME)
  .required("failures", FILE_NAME)
  .required("vectors", IDS)
  .required("shared_vectors", IDS);

export const MANIFEST: Shape = document()
  .required("estamora_spec_version", text().matching(isMajorMinor, "a version such as 1.0"))
  .required("profile", PROFILE)
  .required("includes", INCLUDES)
  .rule((manifest: Value, diagnostics: Diagnostics): void => {
    const format = manifest.field("estamora_spec_version");
    if (format.is(FORMAT_VERSION)) return;
    const message = `Only format ${FORMAT_VERSION} can be read, not ${quote(format)}`;
    const repair = rewriting(format, Value.ofString(FORMAT_VERSION));
    diagnostics
      .error(Code.BAD_VALUE, message)
      .at(format)
      .reason("format-version")
      .withText("version", format)
      .repair(repair);
  });
