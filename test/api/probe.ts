import { checkpoint, currentMark } from "../../assembly/base/arena";

export { call, inbox } from "../../assembly/index";

/** The bytes that the last request took. */
export function used(): i32 {
  return checkpoint() - currentMark();
}
