// The six gates that tell whether an intent is concrete enough to build from, each with its advice.
import type { Gate, ReadyResult, Span } from "samewise";
import { button, byId, type Child, counted, element, fill } from "../dom.js";

type Reveal = (span: Partial<Span>) => void;

const ENTRIES_SHOWN_MAX = 3;

const STATES: Record<Gate["state"], { sign: string; words: string }> = {
  pass: { sign: "✓", words: "passes" },
  unconfirmed: { sign: "?", words: "unconfirmed" },
  absent: { sign: "·", words: "absent" },
  not_applicable: { sign: "–", words: "waived" },
};

function drawRow(state: Gate["state"], label: string, ...about: Child[]): HTMLElement {
  const sign = Object.assign(element("span", "sign", STATES[state].sign), { ariaHidden: "true" });
  return element("li", state, sign, element("strong", "", label), element("div", "about", ...about));
}

function drawQuote(text: string, span: Partial<Span>, why: string | undefined, reveal: Reveal): HTMLElement {
  return element(
    "p",
    "quote",
    button("link", () => reveal(span), `“${text}”`),
    why && element("span", "", why),
  );
}

function drawGate({ label, state, advice, read }: Gate, reveal: Reveal): HTMLElement {
  const vague = state === "pass" ? [] : read.filter(({ concrete }) => !concrete);
  return drawRow(
    state,
    label,
    element("p", "", element("span", "state", STATES[state].words), advice && ` ${advice}`),
    ...vague.slice(0, ENTRIES_SHOWN_MAX).map((entry) => drawQuote(entry.text, entry, entry.why, reveal)),
    vague.length > ENTRIES_SHOWN_MAX && element("p", "quote", `and ${vague.length - ENTRIES_SHOWN_MAX} more`),
  );
}

export function showGates({ ready, gates, openChoices }: ReadyResult, reveal: Reveal): void {
  const passed = gates.filter(({ state }) => state === "pass" || state === "not_applicable").length;
  const open = openChoices.length > 0 ? `, ${counted(openChoices.length, "open choice")}` : "";
  const summary =
    gates.length > 0 ? `${ready ? "✓ Ready" : "Not ready"}: ${passed} of ${gates.length} gates${open}` : "Not ready";
  const heading = byId("readiness");
  heading.className = ready ? "clean" : "";
  if (heading.textContent !== summary) heading.textContent = summary;
  const questions = openChoices.map((choice) => drawQuote(choice.question, choice, undefined, reveal));
  fill(
    byId("gates"),
    gates.length === 0 && element("li", "note", "The gates are judged once the source can be read."),
    ...gates.map((gate) => drawGate(gate, reveal)),
    questions.length > 0 &&
      drawRow("unconfirmed", "Open choices", element("p", "", "A person must decide:"), ...questions),
  );
}
