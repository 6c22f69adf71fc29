import { Method } from "../call/method";
import { JUDGE_PARAMS, judge, keepProfile, PROFILE_PARAMS } from "./judge";
import { LINT_PARAMS, lint } from "./lint";

export const BEHAVIOR_METHODS: Method[] = [
  new Method("behavior.lint", LINT_PARAMS, lint),
  new Method("behavior.judge", JUDGE_PARAMS, judge),
];

/** What the `keep` export can be asked for. Each leaves its value in `call.kept`. */
export const BEHAVIOR_KEEPERS: Method[] = [new Method("profile", PROFILE_PARAMS, keepProfile)];
