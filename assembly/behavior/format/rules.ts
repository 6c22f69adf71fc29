// behavior.yaml, invariants.yaml and failures.yaml: what a contract must do.
import { Diagnostics } from "../../base/diagnostics";
import { Value } from "../../base/value";
import { listOf, record, Shape, text } from "../../shape";
import {
  choice,
  demand,
  demandEmpty,
  demandField,
  demandItems,
  entry,
  ID,
  IDS,
  NOTES,
  OUTCOME,
  RATIONALE,
  SOME_IDS,
  URLS,
} from "./common";
import { PREDICATE } from "./formulas";
import { isKebabOrStar } from "./patterns";

const PREDICATES = listOf(PREDICATE);

export const BEHAVIOR: Shape = entry()
  .required("method", ID)
  .required("kind", OUTCOME)
  .required("preconditions", PREDICATES)
  .required("postconditions", PREDICATES)
  .required("expect_failures", IDS)
  .required("expect_events", IDS)
  .required("forbid_events", IDS)
  .required("invariants", IDS)
  .optional("notes", NOTES)
  .rule((rule: Value, diagnostics: Diagnostics): void => {
    const kind = rule.field("kind");
    if (kind.is("failure")) demandItems(diagnostics, rule.field("expect_failures"), kind);
    demandEmpty(diagnostics, rule.field(kind.is("failure") ? "expect_events" : "expect_failures"), kind);
  });

export const ID_OR_STAR: Shape = text().matching(isKebabOrStar, 'lower-case words joined by hyphens, or "*"');

const SCOPE = record()
  .required("methods", listOf(ID_OR_STAR).distinct().atLeast(1))
  .required("outcomes", listOf(OUTCOME).distinct().atLeast(1));

export const INVARIANT: Shape = entry(300)
  .required("title", text(5, 120))
  .required("kind", choice("conservation state_unchanged authorization_blocks_mutation monotonic bounds predicate"))
  .required("severity", choice("error warning"))
  .required("scope", SCOPE)
  .optional("resource", ID)
  .optional("direction", choice("non_increasing non_decreasing"))
  .optional("predicate", PREDICATE)
  .required("rationale", RATIONALE)
  .optional("references", URLS)
  .rule((invariant: Value, diagnostics: Diagnostics): void => {
    const kind = invariant.field("kind");
    const isMonotonic = kind.is("monotonic");
    const isBounds = kind.is("bounds");
    demandField(diagnostics, isMonotonic || isBounds || kind.is("conservation"), invariant, "resource", kind);
    demandField(diagnostics, isMonotonic, invariant, "direction", kind);
    demandField(diagnostics, isBounds || kind.is("predicate"), invariant, "predicate", kind);
  });

export const FAILURE_CATEGORY: Shape = choice(
  "insufficient_balance insufficient_allowance unauthorized missing_authorization wrong_actor invalid_amount " +
    "invalid_address invalid_argument invalid_state uninitialized expired unsupported_operation " +
    "arithmetic_overflow custom",
);

export function isSigningCategory(category: Value): bool {
  return category.is("unauthorized") || category.is("missing_authorization") || category.is("wrong_actor");
}

const FAILURE_EFFECTS = record()
  .required("outcome", choice("failure"))
  .required("signal", choice("trap panic host_error either"))
  .required("state_effect", choice("reverted unchanged unspecified"))
  .required("events_emitted", choice("none unspecified"));
const ERROR_CODES = record()
  .required("policy", choice("semantic_only tolerated exact_required"))
  .required("allowed", listOf(text(2, 128)).distinct());

export const FAILURE: Shape = entry()
  .required("category", FAILURE_CATEGORY)
  .required("methods", SOME_IDS)
  .required("trigger", text(15, 1000))
  .required("expected", FAILURE_EFFECTS)
  .required("error_codes", ERROR_CODES)
  .required("rationale", RATIONALE)
  .optional("references", URLS)
  .rule((failure: Value, diagnostics: Diagnostics): void => {
    const policy = failure.field("error_codes").field("policy");
    const allowed = failure.field("error_codes").field("allowed");
    if (policy.is("semantic_only")) demandEmpty(diagnostics, allowed, policy);
    if (policy.is("exact_required")) demand(diagnostics, allowed.count == 1, allowed, "have exactly 1 item", policy);
    const category = failure.field("category");
    const signal = failure.field("expected").field("signal");
    if (isSigningCategory(category)) {
      demand(
        diagnostics,
        !signal.is("host_error"),
        signal,
        "be trap, panic or either",
        category,
        Value.ofString("either"),
      );
    }
  });
