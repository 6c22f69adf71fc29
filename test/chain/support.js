export const api = (path) => `/api/v1/${path}`;
export const step = (path, parameters) => ({ operation: api(path), parameters });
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
