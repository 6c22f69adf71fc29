// Apart from the table, since `core.info` and `core.batch` are both in it and need it.
import { Method } from "../call/method";

export const METHODS: Method[] = [];

export function register(methods: Method[]): void {
  for (let i = 0; i < methods.length; i++) METHODS.push(methods[i]);
}
