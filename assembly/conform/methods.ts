import { Method } from "../call/method";

export const CONFORM_METHODS: Method[] = [];
