import { Method } from "../call/method";
import { DIFF_PARAMS, diff } from "./diff/diff";
import { LINT_PARAMS, lint } from "./lint";
import { NORMALIZE_PARAMS, normalize } from "./normalize";
import { READY_PARAMS, ready } from "./ready/ready";

export const INTENT_METHODS: Method[] = [
  new Method("intent.normalize", NORMALIZE_PARAMS, normalize),
  new Method("intent.lint", LINT_PARAMS, lint),
  new Method("intent.ready", READY_PARAMS, ready),
  new Method("intent.diff", DIFF_PARAMS, diff),
];
