import { Method } from "../call/method";
import { catalogParams, keepCatalog } from "./catalog";
import { CATALOG_PARAMS, writeCatalog } from "./catalog-output";
import { CHECK_PARAMS, check } from "./check";
import { EDIT_PARAMS, edit } from "./edit";
import { LINT_PARAMS, lint } from "./lint";
import { NEXT_PARAMS, next } from "./next";
import { PLAN_PARAMS, plan } from "./plan";
import { selectors } from "./selectors";
import { TOOL_PARAMS, tool } from "./tool";

export const CHAIN_METHODS: Method[] = [
  new Method("chain.check", CHECK_PARAMS, check),
  new Method("chain.tool", TOOL_PARAMS, tool),
  new Method("chain.lint", LINT_PARAMS, lint),
  new Method("chain.next", NEXT_PARAMS, next),
  new Method("chain.plan", PLAN_PARAMS, plan),
  new Method("chain.edit", EDIT_PARAMS, edit),
  new Method("chain.catalog", CATALOG_PARAMS, writeCatalog),
  new Method("chain.selectors", catalogParams(), selectors),
];

/** What the `keep` export can be asked for. Each leaves its value in `call.kept`. */
export const CHAIN_KEEPERS: Method[] = [new Method("catalog", catalogParams(), keepCatalog)];
