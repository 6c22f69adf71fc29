import { Method } from "../call/method";
import { DRIVE_PARAMS, drive } from "./drive";
import { JUDGE_PARAMS, judge, keepProfile, PROFILE_PARAMS } from "./judge";
import { LINT_PARAMS, lint } from "./lint";
import { LOCATE_PARAMS, locate } from "./locate";
import { SPLIT_PARAMS, split } from "./split";

export const BEHAVIOR_METHODS: Method[] = [
  new Method("behavior.lint", LINT_PARAMS, lint),
  new Method("behavior.judge", JUDGE_PARAMS, judge),
  new Method("behavior.drive", DRIVE_PARAMS, drive),
  new Method("behavior.split", SPLIT_PARAMS, split),
  new Method("behavior.locate", LOCATE_PARAMS, locate),
];

/** What the `keep` export can be asked for. Each leaves its value in `call.kept`. */
export const BEHAVIOR_KEEPERS: Method[] = [new Method("profile", PROFILE_PARAMS, keepProfile)];
