// Apart from the table, since `core.info` and `core.batch` are both in it and need it.
import { Text } from "../base/text";
import { Method } from "../call/method";

export const METHODS: Method[] = [];

export function register(methods: Method[]): void {
  for (let i = 0; i < methods.length; i++) METHODS.push(methods[i]);
}

export function methodNamed(name: Text): Method | null {
  for (let i = 0; i < METHODS.length; i++) if (METHODS[i].name.equals(name)) return METHODS[i];
  return null;
}
