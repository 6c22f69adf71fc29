import { Method } from "../call/method";
import { LINT_PARAMS, lint } from "./lint";
import { NORMALIZE_PARAMS, normalize } from "./normalize";

export const INTENT_METHODS: Method[] = [
  new Method("intent.normalize", NORMALIZE_PARAMS, normalize),
  new Method("intent.lint", LINT_PARAMS, lint),
];
