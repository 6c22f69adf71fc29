// The format of samewise.yaml.
import { rulesShape } from "../call/rules";
import { BOOLEAN, either, listOf, RecordShape, record, Shape, text } from "../shape";
import { CONFORM_SECTION } from "./conform";

const NAME = text(1);
const GLOBS = either(NAME, listOf(NAME));
const RULES = rulesShape();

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
