// methods.yaml, authorization.yaml and events.yaml: what a contract shows.
import { Diagnostics } from "../../base/diagnostics";
import { Value } from "../../base/value";
import { BOOLEAN, integer, listOf, RecordShape, record, Shape, tagged, text } from "../../shape";
import {
  choice,
  demand,
  demandEmpty,
  demandField,
  demandItems,
  entry,
  ID,
  IDS,
  NAME,
  NOTES,
  REQUIREMENT,
  SEMANTICS,
  SOME_IDS,
  smallInteger,
  withRule,
} from "./common";
import { BINDING } from "./formulas";
import { isTypeName } from "./patterns";

const TYPE = tagged("kind");
const PRIMITIVE_NAME = choice(
  "address muxed_address i128 u128 i64 u64 i32 u32 bool symbol string bytes bytes_n void val timepoint duration",
);
const PRIMITIVE = withRule(
  record().required("name", PRIMITIVE_NAME).optional("width", integer().atLeast(1).atMost(256)),
  (type: Value, diagnostics: Diagnostics): void => {
    const name = type.field("name");
    demandField(diagnostics, name.is("bytes_n"), type, "width", name);
  },
);
const TYPE_NAME = text(2, 64).matching(isTypeName, "a letter, and then letters, digits and underscores");

TYPE.variant("prim", PRIMITIVE)
  .variant("vec", record().required("element", TYPE))
  .variant("option", record().required("some", TYPE))
  .variant("map", record().required("key", TYPE).required("value", TYPE))
  .variant("tuple", record().required("elements", listOf(TYPE).atLeast(1)))
  .variant("result", record().required("ok", TYPE).required("err", TYPE))
  .variant("custom", record().required("name", TYPE_NAME).optional("description", text(10)));

function typed(): RecordShape {
  return record().required("type", TYPE).required("semantics", SEMANTICS);
}

const ARGUMENT = typed()
  .required("name", NAME)
  .optional("authorization", record().required("required", BOOLEAN).required("semantics", SEMANTICS));

export const METHOD: Shape = entry()
  .required("name", NAME)
  .required("requirement", REQUIREMENT)
  .required("args", listOf(ARGUMENT))
  .required("returns", typed())
  .required("mutability", choice("readonly mutating"))
  .required("invocation", choice("invoke read_only simulate"))
  .required("authorization", IDS)
  .required("events", IDS)
  .required("failures", IDS)
  .required("behaviors", IDS)
  .optional("notes", NOTES)
  .rule((method: Value, diagnostics: Diagnostics): void => {
    const mutability = method.field("mutability");
    const invocation = method.field("invocation");
    const isFit = !mutability.is("readonly") || !invocation.is("invoke");
    demand(diagnostics, isFit, invocation, "be read_only or simulate", mutability, Value.ofString("read_only"));
    const requirement = method.field("requirement");
    if (!requirement.is("forbidden")) return;
    demandEmpty(diagnostics, method.field("args"), requirement);
    demandEmpty(diagnostics, method.field("authorization"), requirement);
    demandEmpty(diagnostics, method.field("events"), requirement);
    demandEmpty(diagnostics, method.field("behaviors"), requirement);
  });

const ACTOR = tagged("kind")
  .variant("argument", record().required("argument", NAME).optional("on_behalf_of", BOOLEAN))
  .variant("invoker", record())
  .variant("none", record());
const CONSEQUENCE = tagged("kind").variant("succeed", record()).variant("fail", record().required("failure", ID));
const COVERAGE = record()
  .required("mode", choice("exact at_least at_most"))
  .required("arguments", listOf(NAME).distinct());

export const AUTHORIZATION: Shape = entry()
  .required("methods", SOME_IDS)
  .required("actor", ACTOR)
  .required("coverage", COVERAGE)
  .required("unauthorized", CONSEQUENCE)
  .required("wrong_actor", CONSEQUENCE)
  .required("replay_sensitive", BOOLEAN)
  .optional("notes", NOTES)
  .rule((rule: Value, diagnostics: Diagnostics): void => {
    const actor = rule.field("actor").field("kind");
    const mode = rule.field("coverage").field("mode");
    const covered = rule.field("coverage").field("arguments");
    const replay = rule.field("replay_sensitive");
    if (mode.is("exact")) demandItems(diagnostics, covered, mode);
    if (!actor.is("argument")) demandEmpty(diagnostics, covered, actor);
    if (actor.is("none")) demand(diagnostics, !replay.isTrue, replay, "be false", actor, Value.ofBoolean(false));
  });

export const TOPIC_INDEX_MAX = 7;

const COUNT = integer().atLeast(0).atMost(1024);
const TOPIC = typed().required("index", integer().atLeast(0).atMost(TOPIC_INDEX_MAX)).required("binding", BINDING);
const DATA_FIELD = typed().required("name", NAME).required("binding", BINDING).required("optional", BOOLEAN);

export const EVENT: Shape = entry()
  .required("name", NAME)
  .required("requirement", REQUIREMENT)
  .required("occurrence", choice("on_success on_failure always"))
  .required("topics", listOf(TOPIC).atLeast(1))
  .required("data", record().required("format", choice("scalar vec map either")).required("fields", listOf(DATA_FIELD)))
  .required("cardinality", record().required("min", COUNT).required("max", COUNT))
  .required("ordering", listOf(record().required("before", ID).required("strict", BOOLEAN)))
  .required("correlations", IDS)
  .optional("notes", NOTES)
  .rule((event: Value, diagnostics: Diagnostics): void => {
    const format = event.field("data").field("format");
    if (format.is("map") || format.is("either")) demandItems(diagnostics, event.field("data").field("fields"), format);
    const requirement = event.field("requirement");
    if (!requirement.is("forbidden")) return;
    const occurrence = event.field("occurrence");
    demand(
      diagnostics,
      occurrence.is("on_failure"),
      occurrence,
      "be on_failure",
      requirement,
      Value.ofString("on_failure"),
    );
    const bounds = event.field("cardinality");
    for (let i = 0; i < bounds.count; i++) {
      demand(diagnostics, smallInteger(bounds.at(i)) == 0, bounds.at(i), "be 0", requirement, Value.ofInteger(0));
    }
  });
