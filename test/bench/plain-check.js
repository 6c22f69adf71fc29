// The chain check as a front end would write it by hand, for the benchmark to compare with.

const normalize = (value) =>
  String(value ?? "")
    .trim()
    .toLowerCase();
const takes = ({ accepts }, format) => format === "ANY" || accepts.includes("ANY") || accepts.includes(format);

function outputOf(declaration, parameters) {
  let certain = true;
  for (const { when, produces, arity } of declaration.cases ?? []) {
    const results = when.map(({ param, matches, default: fallback }) => {
      const value = parameters && param in parameters ? parameters[param] : fallback;
      if (value === undefined) certain = false;
      return value !== undefined && matches.some((match) => normalize(match) === normalize(value));
    });
    if (results.every(Boolean)) return { format: produces, arity, certain: true };
  }
  return { format: declaration.produces, arity: declaration.arity, certain };
}

function codeOf(declaration, previous) {
  if (previous.format === "NONE") return "format-mismatch";
  if (!previous.certain) return "output-uncertain";
  if (!takes(declaration, previous.format)) return "format-mismatch";
  if (previous.arity.endsWith("MO")) return declaration.arity.startsWith("MI") ? "fan-in" : "fan-out";
}

export function plainCheck(operations, steps, sourceFormat) {
  const diagnostics = [];
  let output;
  for (const [stepIndex, { operation, parameters }] of steps.entries()) {
    const declaration = operations[operation];
    let code;
    if (!declaration) code = "undeclared-operation";
    else if (output) code = codeOf(declaration, output);
    else if (stepIndex === 0 && sourceFormat && !takes(declaration, sourceFormat)) code = "source-mismatch";
    if (code) diagnostics.push({ code, stepIndex, operation });
    output = declaration && outputOf(declaration, parameters);
  }
  return { diagnostics, output };
}
