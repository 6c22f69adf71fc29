import { Method } from "../call/method";
import { CONFIG_PARAMS, config } from "./read";

export const CONFIG_METHODS: Method[] = [new Method("core.config", CONFIG_PARAMS, config)];
