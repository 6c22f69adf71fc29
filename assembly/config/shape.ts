// The format of samewise.yaml.
import { BOOLEAN, either, listOf, mapOf, oneOf, RecordShape, record, Shape, text } from "../shape";
import { CONFORM_SECTION } from "./conform";

const NAME = text(1);
const GLOBS = either(NAME, listOf(NAME));
const RULES = mapOf(oneOf(["off", "info", "warn", "error"]));

/** Adds what may be set both for a whole project and for some of its files. */
function withSettings(holder: RecordShape): RecordShape {
  return holder
    .optional("include", GLOBS)
    .optional("exclude", GLOBS)
    .optional("catalog", NAME)
    .optional("source", NAME)
    .optional("strict", BOOLEAN)
    .optional("rules", RULES)
    .nullable();
}

const OVERRIDE = withSettings(record().required("files", either(NAME, listOf(NAME).atLeast(1))));

export const CONFIG: Shape = withSettings(record())
  .optional("overrides", listOf(OVERRIDE))
  .optional("conform", CONFORM_SECTION);
