import { Method } from "../call/method";

export const BEHAVIOR_METHODS: Method[] = [];

/** What the `keep` export can be asked for. Each leaves its value in `call.kept`. */
export const BEHAVIOR_KEEPERS: Method[] = [];
