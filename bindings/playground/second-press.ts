// A press that changes the page puts something else under the pointer: the next finding's fix, or a dialog's button.
// The second half of a double click must not land on that.
const PAUSE_MILLISECONDS = 500; // The usual longest gap of a double click, for clicks that the system does not pair.
const REACH_PIXELS = 12; // A finger's second tap strays about this far.

/** The class of whatever changes the page in that way. */
export const ONCE = "once";

export function ignoreSecondPresses(): void {
  let last: MouseEvent | undefined;

  function onPress(event: MouseEvent): void {
    if (event.detail === 0) return; // By keyboard, where the focus moves on instead.
    const isSecond =
      last &&
      (event.detail === 2 || event.timeStamp - last.timeStamp < PAUSE_MILLISECONDS) &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < REACH_PIXELS;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") last = (event.target as Element).closest(`.${ONCE}`) ? event : undefined;
  }

  for (const type of ["mousedown", "click"] as const) addEventListener(type, onPress, { capture: true });
  // A key that is held down is one press too.
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter" && !(event.target as Element).closest("textarea, .cm-content")) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
