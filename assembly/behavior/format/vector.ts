// A vector: one concrete call, with what is expected of it.
import { Diagnostics } from "../../base/diagnostics";
import { Value } from "../../base/value";
import { BOOLEAN, integer, listOf, mapOf, record, Shape, tagged, text } from "../../shape";
import {
  choice,
  demandEmpty,
  demandField,
  document,
  ID,
  IDS,
  KEBAB_NOUN,
  NAME,
  OUTCOME,
  RATIONALE,
  SEMANTICS,
  URLS,
  VERSION,
} from "./common";
import { ASSERTION, EXPRESSION, EXPRESSIONS, PREDICATE } from "./formulas";
import { isActorRef, isAmount, isDateTime, isKebab } from "./patterns";
import { FAILURE_CATEGORY, ID_OR_STAR } from "./rules";

const KEBAB = text().matching(isKebab, KEBAB_NOUN);
const AMOUNT = text().matching(isAmount, "a whole number without a plus sign or leading zeros");

const ACTOR = record()
  .required("name", ID)
  .required("kind", choice("account contract"))
  .optional("ref", text().matching(isActorRef, "three lower-case parts joined by slashes"))
  .optional("description", text(10, 500));
const ALLOWANCE = record()
  .required("from", ID)
  .required("spender", ID)
  .required("amount", AMOUNT)
  .optional("live_until_ledger", integer().atLeast(0));
const LEDGER = record()
  .required("sequence", integer().atLeast(1))
  .required("timestamp", text().matching(isDateTime, "a time such as 2026-01-31T12:00:00Z"));
const FIXTURES = record()
  .required("actors", listOf(ACTOR).atLeast(1))
  .required("balances", mapOf(AMOUNT).keys(KEBAB))
  .required("allowances", listOf(ALLOWANCE))
  .optional("total_supply", AMOUNT)
  .required("ledger", LEDGER)
  .required("authorization", mapOf(BOOLEAN).keys(KEBAB));

const SIGNING = record()
  .required("actors", IDS)
  .required("expected", choice("accepted rejected not_required"))
  .optional("substituted_for", IDS)
  .rule((signing: Value, diagnostics: Diagnostics): void => {
    const expected = signing.field("expected");
    if (expected.is("not_required")) demandEmpty(diagnostics, signing.field("actors"), expected);
  });

const RESOURCE = tagged("kind")
  .variant("balance", record().required("account", ID))
  .variant("allowance", record().required("from", ID).required("spender", ID))
  .variant("total_supply", record())
  .variant("ledger_sequence", record())
  .variant("custom", record().required("name", NAME).required("read", EXPRESSION));
const STATE_ASSERTION = record()
  .required("id", ID)
  .optional("description", SEMANTICS)
  .required("resource", RESOURCE)
  .required("predicate", PREDICATE);
const REQUIRED_EVENT = record().required("event", ID).required("topics", EXPRESSIONS).required("data", EXPRESSIONS);

const EXPECTED = record()
  .required("outcome", OUTCOME)
  .optional("failure", ID)
  .optional("failure_category", FAILURE_CATEGORY)
  .optional("returns", EXPRESSION)
  .required("state_assertions", listOf(STATE_ASSERTION))
  .required("events", record().required("required", listOf(REQUIRED_EVENT)).required("forbidden", IDS))
  .required("invariants", IDS)
  .rule((expected: Value, diagnostics: Diagnostics): void => {
    const outcome = expected.field("outcome");
    const isRefusal = outcome.is("failure");
    if (!isRefusal || !expected.get("failure_category"))
      demandField(diagnostics, isRefusal, expected, "failure", outcome);
    if (isRefusal) demandEmpty(diagnostics, expected.field("events").field("required"), outcome);
    else demandField(diagnostics, false, expected, "failure_category", outcome);
  });

export const VECTOR_KIND = choice("positive negative boundary authorization event state invariant");

export const VECTOR: Shape = document()
  .required("id", text(4, 96).matching(isKebab, KEBAB_NOUN))
  .required("profile", ID_OR_STAR)
  .required("profile_version", VERSION)
  .required("title", text(5, 160))
  .required("description", text(20, 4000))
  .required("kind", VECTOR_KIND)
  .required("method", ID)
  .required("tags", listOf(KEBAB).distinct())
  .required("fixtures", FIXTURES)
  .required("inputs", mapOf(EXPRESSION).keys(NAME))
  .required("authorization", SIGNING)
  .required("expected", EXPECTED)
  .required("assertions", listOf(ASSERTION))
  .required("rationale", RATIONALE)
  .required("references", URLS);
