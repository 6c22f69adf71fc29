// The schema of a pipeline, with one catalog's operations and their parameters.
import type { Catalog, StepField } from "../binding.js";
import schemas from "../generated/schemas.json" with { type: "json" };

type Schema = Record<string, unknown>;

// Hexadecimal, or else with no letter but an exponent's.
const NUMBER_AS_TEXT = "^\\s*-?(0[Xx]|#)[0-9A-Fa-f]+\\s*$|^[^A-Za-z]*([Ee][^A-Za-z]*)?$";

export function pipelineSchema(catalog: Catalog): Schema {
  const { operations, editor } = catalog.catalog().catalog;
  const names = Object.keys(operations);
  const fieldsOf = (operation: string) => catalog.lint([{ operation }], { fields: true }).steps[0]?.fields ?? [];
  const { StepFile, AutomateStep } = schemas.pipeline.definitions;
  return {
    ...schemas.pipeline,
    definitions: {
      StepFile: {
        ...withOperations(StepFile, names),
        allOf: names.map((name) => parametersOf(name, fieldsOf(name))),
      },
      AutomateStep: editor
        ? withOperations(AutomateStep, Object.keys(editor.tools), { type: "string" })
        : { $ref: "#/definitions/StepFile" },
    },
  };
}

/** A name such as `/files/{id}` stands for many. */
function nameSchema(name: string): Schema {
  if (!name.includes("{")) return { const: name };
  return {
    type: "string",
    pattern: `^${name
      .split(/\{.*?\}/)
      .map(escaped)
      .join("[^/]+")}$`,
  };
}

function withOperations(
  step: { properties: { operation: { description: string } } },
  names: string[],
  ...others: Schema[]
): Schema {
  const templates = names.filter((name) => name.includes("{")).map(nameSchema);
  const { description } = step.properties.operation;
  return {
    ...step,
    properties: { ...step.properties, operation: { description, anyOf: [{ enum: names }, ...templates, ...others] } },
  };
}

function parametersOf(operation: string, fields: StepField[]): Schema {
  const properties = Object.fromEntries(fields.map((field) => [field.name, fieldSchema(field)]));
  return {
    if: { required: ["operation"], properties: { operation: nameSchema(operation) } },
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
    then: { properties: { parameters: { type: ["object", "null"], properties } } },
  };
}

/** The first option is what an editor offers. The others are spellings that a server may read too. */
function fieldSchema(field: StepField): Schema {
  const { type, list, values } = field;
  const one = values ? { enum: values } : type && type !== "file" ? { type } : {};
  const offered = list ? [{ type: "array", items: { anyOf: [one, {}] } }, {}] : [one, ...toleratedBy(field)];
  return { description: describe(field), default: field.default, anyOf: offered };
}

function toleratedBy({ type, values, enforced }: StepField): Schema[] {
  const wrapped = { type: ["array", "null"] };
  if (type === "integer" || type === "number")
    return [{ type: "number" }, { type: "string", pattern: NUMBER_AS_TEXT }, wrapped];
  if (type !== "string" || !values || !enforced) return [{}];
  const spellings = values.map((value) =>
    escaped(String(value)).replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`),
  );
  return [{ type: "string", pattern: `^\\s*(${spellings.join("|")})?\\s*$` }, { type: ["number", "boolean"] }, wrapped];
}

function describe({ description, type, list, needed, min, max }: StepField): string {
  const noun = {
    string: "text",
    integer: "a whole number",
    number: "a number",
    boolean: "true or false",
    file: "a file",
    object: "an object",
  };
  const range = [min === undefined ? "" : ` from ${min}`, max === undefined ? "" : ` up to ${max}`].join("");
  const takes = `Takes ${type ? noun[type] : "any value"}${range}${list ? ", or several" : ""}.`;
  return [description, takes, needed ? "The operation needs it." : ""].filter(Boolean).join(" ");
}

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
