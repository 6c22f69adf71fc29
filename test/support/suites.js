// The project's own suites.
import { readdirSync, readFileSync } from "node:fs";
import { samewise } from "./core.js";

export const SUITE_PATHS = readdirSync("fixtures/suites").map((name) => `fixtures/suites/${name}`);

/** The request line of every case. */
export const SUITE_REQUESTS = samewise.conform
  .plan(SUITE_PATHS.map((name) => ({ name, document: readFileSync(name) })))
  .cases.map(({ request }) => request);
