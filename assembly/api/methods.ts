import { BEHAVIOR_KEEPERS, BEHAVIOR_METHODS } from "../behavior/methods";
import { Method, params } from "../call/method";
import { CHAIN_KEEPERS, CHAIN_METHODS } from "../chain/methods";
import { CONFIG_METHODS } from "../config/methods";
import { CONFORM_METHODS } from "../conform/methods";
import { INTENT_METHODS } from "../intent/methods";
import { BATCH_PARAMS, batch } from "./batch";
import { DECODE_PARAMS, decode } from "./decode";
import { DETECT_PARAMS, detect } from "./detect";
import { FIX_PARAMS, fix } from "./fix";
import { info } from "./info";
import { PARSE_PARAMS, parse } from "./parse";
import { register } from "./registry";

const CORE_METHODS: Method[] = [
  new Method("core.info", params(), info),
  new Method("core.batch", BATCH_PARAMS, batch),
  new Method("core.detect", DETECT_PARAMS, detect),
  new Method("core.fix", FIX_PARAMS, fix),
  new Method("data.parse", PARSE_PARAMS, parse),
  new Method("data.decode", DECODE_PARAMS, decode),
];

register(CORE_METHODS);
register(CONFIG_METHODS);
register(CHAIN_METHODS);
register(INTENT_METHODS);
register(BEHAVIOR_METHODS);
register(CONFORM_METHODS);

export const KEEPERS = CHAIN_KEEPERS.concat(BEHAVIOR_KEEPERS);
