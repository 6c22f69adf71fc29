import { call } from "../support/core.js";
import { assertRepairsHold } from "../support/repairs.js";

export const api = (path) => `/api/v1/${path}`;
export const step = (path, parameters = {}) => ({ operation: api(path), parameters });
export const COMPRESS = step("misc/compress-pdf", { optimizeLevel: 2 });

/** `1 format-mismatch`, for each finding. */
export const codes = ({ diagnostics }) => diagnostics.map(({ stepIndex, code }) => `${stepIndex} ${code}`);

/** A declaration: `tool("A B", "C")` takes A or B, and produces C. */
export const tool = (accepts, produces, more) => ({ accepts: accepts.split(" "), produces, arity: "SISO", ...more });

export const when = (param, matches, produces, fallback) => ({
  when: [{ param, matches, default: fallback }],
  produces,
  arity: "SISO",
});

/** `ERROR bad-parameter type`, for each finding. */
export const findings = ({ diagnostics }) =>
  diagnostics.map(({ severity, code, reason }) => [severity, code, reason].join(" ").trim());

/** Lints a file, and holds its repairs to their promises. */
export function lintText(text, options) {
  const params = { text, ...options };
  const result = call("chain.lint", params);
  assertRepairsHold("chain.lint", params, result);
  return result;
}

export const classicText = (...pipeline) => JSON.stringify({ pipeline }, null, 2);
export const classic = (...pipeline) => lintText(classicText(...pipeline));
export const automate = (...operations) => lintText(JSON.stringify({ operations }));
export const mended = (text, options) => call("core.fix", { text, kind: "pipeline", ...options });
