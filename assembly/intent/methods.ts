import { Method } from "../call/method";

export const INTENT_METHODS: Method[] = [];
