import { defineCommand, Exit } from "../command.js";
import { displayName } from "../files.js";
import { write } from "../output.js";
import { badge } from "../report/badge.js";
import { html } from "../report/html.js";
import { junit } from "../report/junit.js";
import { markdown } from "../report/markdown.js";
import { readReports } from "../report/read.js";
import { text } from "../report/text.js";
import { Trouble } from "../trouble.js";

const RENDERERS = { text, html, markdown, junit, badge };

export const command = defineCommand({
  operands: "REPORT...",
  details: [
    "Prints saved conformance reports. HTML and Markdown set them side by side, a column for each implementation. " +
      "The HTML page needs no other file, and the badge is an SVG image.",
    "Exits with 1 only for a regression: a case that passes in OLD, and now fails, errs or is skipped.",
  ],
  flags: {
    format: { choices: ["text", "html", "markdown", "junit", "badge"], default: "text", help: "What to print" },
    against: { value: "OLD", help: "List what changed since this report" },
  },
  examples: [
    "samewise report go.json rust.json ruby.json --format html > matrix.html",
    "samewise report conformance-report.json --against main.json",
  ],
  run({ flags, operands }) {
    const reports = readReports(operands, flags.against);
    write(RENDERERS[flags.format](reports));
    // Otherwise a runner that reported nothing would pass for one without regressions.
    const empty = reports.findIndex(({ results }) => results.length === 0);
    if (empty >= 0) throw new Trouble(`The report ${displayName(operands[empty] as string)} has no results`);
    return reports.some(({ comparison }) => comparison?.regressions) ? Exit.Findings : Exit.Clean;
  },
});
