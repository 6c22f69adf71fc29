// Takes the place of methods.ts in the small core of `samewise/check` (scripts/build-check.js).
import { Method } from "../call/method";
import { catalogParams, keepCatalog } from "../chain/catalog";
import { CHECK_PARAMS, check } from "../chain/check";
import { selectors } from "../chain/selectors";
import { TOOL_PARAMS, tool } from "../chain/tool";
import { register } from "./registry";

register([
  new Method("chain.check", CHECK_PARAMS, check),
  new Method("chain.tool", TOOL_PARAMS, tool),
  new Method("chain.selectors", catalogParams(), selectors),
]);

export const KEEPERS: Method[] = [new Method("catalog", catalogParams(), keepCatalog)];
