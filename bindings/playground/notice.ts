// One message at a time, about what has just happened.
import { button, byId, drawing, element, fill, named } from "./dom.js";

export interface Offer {
  title: string;
  accept(): void;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function clearNotice(): void {
  fill(byId("notice"));
}

/** It stays until it is dismissed, or the text changes. */
export function notify(message: string, offer?: Offer): void {
  const accept = () => {
    clearNotice();
    offer?.accept();
  };
  fill(
    byId("notice"),
    element("p", "", message),
    offer && button("", accept, offer.title),
    named(button("quiet", clearNotice, drawing("icon", "close")), "Dismiss"),
  );
}

export function notifyFailure(error: unknown): void {
  notify(messageOf(error));
}
