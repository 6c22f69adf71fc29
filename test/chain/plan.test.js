import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { SEED, samewise } from "../support/core.js";
import { api, step, tool, when } from "./support.js";

const { chain } = samewise;
const SUPPLIED = "something else";

/** The steps as a user would insert them. */
const applied = (route) =>
  route.map(({ operation, parameters, needs = [] }) => ({
    operation,
    parameters: { ...parameters, ...Object.fromEntries(needs.map((name) => [name, SUPPLIED])) },
  }));

/** Every output that some parameters make certain, found by trying them all. */
function certainOutputs(catalog, operation, { cases = [] }) {
  let choices = [{}];
  const conditions = cases.flatMap(({ when }) => when);
  for (const name of new Set(conditions.map(({ param }) => param))) {
    const values = [SUPPLIED, ...conditions.filter(({ param }) => param === name).flatMap(({ matches }) => matches)];
    choices = choices.flatMap((chosen) => [
      chosen,
      ...[...new Set(values)].map((value) => ({ ...chosen, [name]: value })),
    ]);
  }
  // chain.check calls a case certain even if an unknown parameter could make an earlier one hold. Lint knows better.
  const outputs = choices
    .filter((parameters) => catalog.lint([{ operation, parameters }]).steps[0].output.possible.length === 1)
    .map((parameters) => catalog.tool(operation, { parameters }).output);
  return new Set(outputs.filter(({ certain, format }) => certain && format !== "ANY").map(({ format }) => format));
}

/** A plain breadth-first search: the fewest steps from a format to one of `goals`, or undefined. */
function shortestIn(catalog) {
  const edges = Object.entries(catalog.catalog().catalog.operations)
    .filter(([, { accepts }]) => accepts)
    .map(([name, declaration]) => [declaration.accepts, [...certainOutputs(catalog, name, declaration)]]);
  return (from, goals) => {
    const distances = new Map([[from, 0]]);
    for (const [format, distance] of distances) {
      if (goals.includes(format)) return distance;
      if (format === "NONE") continue;
      const outputs = edges.flatMap(([accepts, each]) =>
        accepts.includes(format) || accepts.includes("ANY") ? each : [],
      );
      for (const output of outputs) if (!distances.has(output)) distances.set(output, distance + 1);
    }
  };
}

function checkRoutesAndFixes(catalog) {
  const { formats, operations } = catalog.catalog().catalog;
  const shortest = shortestIn(catalog);
  const passes = (steps, sourceFormat) => {
    const result = catalog.check(steps, { sourceFormat });
    assert.ok(
      result.diagnostics.every(({ severity }) => severity === "INFO"),
      JSON.stringify(steps),
    );
    return result;
  };
  for (const from of Object.keys(formats)) {
    for (const to of Object.keys(formats)) {
      const { routes } = catalog.plan(from, to);
      assert.equal(routes[0]?.length, shortest(from, [to]), `${from} to ${to}`);
      assert.equal(new Set(routes.map((route) => JSON.stringify(route))).size, routes.length);
      for (const route of routes.filter((each) => each.length > 0)) {
        const { format, certain } = passes(applied(route), from).output;
        assert.deepEqual([route.length, format, certain], [routes[0].length, to, true]);
      }
    }
    for (const [operation, { accepts }] of Object.entries(operations)) {
      const mismatch = catalog
        .lint([{ operation }], { sourceFormat: from })
        .diagnostics.find(({ code }) => code === "source-mismatch");
      assert.equal(catalog.next([], { sourceFormat: from }).operations.includes(operation), !!accepts && !mismatch);
      if (!mismatch) continue;
      assert.equal(
        mismatch.fix?.length,
        shortest(
          from,
          accepts.filter((format) => format !== "NONE"),
        ),
      );
      if (mismatch.fix) passes([...applied(mismatch.fix), { operation }], from);
    }
  }
}

/** Lint's findings about a route in a classic file, without the notes. */
function faultsOf(steps, sourceFormat) {
  const { diagnostics } = chain.lint(JSON.stringify({ pipeline: steps }), { sourceFormat });
  return diagnostics.filter(({ severity }) => severity !== "INFO");
}

test("every route of the built-in catalog would run, and says so if it may disappoint", () => {
  const { formats } = chain.catalog().catalog;
  const kinds = [...Object.keys(formats), "docx", "png", "svg", "eps", "rtf", "epub", "md"];
  let count = 0;
  for (const [from, to] of kinds.flatMap((first) => kinds.map((second) => [first, second]))) {
    const { routes, caveats } = chain.plan(from, to);
    for (const [rank, route] of routes.entries()) {
      const faults = faultsOf(applied(route), from);
      const mayWarn = caveats?.[rank].length > 0;
      assert.deepEqual(
        faults.filter(({ severity }) => severity === "ERROR" || !mayWarn),
        [],
        `${from} to ${to}`,
      );
      count++;
    }
  }
  assert.ok(count > 1000);
});

test("every fix of the built-in catalog leads into its step, and next lists the steps that need none", () => {
  const { formats, operations } = chain.catalog().catalog;
  let count = 0;
  for (const sourceFormat of Object.keys(formats)) {
    const following = chain.next([], { sourceFormat }).operations;
    for (const operation of Object.keys(operations)) {
      const last = { operation, parameters: {} };
      const isMismatch = ({ code, severity }) => code.endsWith("-mismatch") && severity === "ERROR";
      const mismatch = faultsOf([last], sourceFormat).find(isMismatch);
      if (following.includes(operation)) assert.equal(mismatch, undefined);
      if (!mismatch?.fix) continue;
      const faults = faultsOf([...applied(mismatch.fix), last], sourceFormat);
      const isOfFix = (fault) => fault.stepIndex < mismatch.fix.length && fault.severity === "ERROR";
      assert.deepEqual(
        faults.filter((fault) => isMismatch(fault) || isOfFix(fault)),
        [],
        `${sourceFormat} ${operation}`,
      );
      count++;
    }
  }
  assert.ok(count > 1000);
});

test("steps that keep only part of the document rank last", () => {
  const { routes, caveats } = chain.plan("PDF", "png");
  assert.deepEqual(routes[0], [step("convert/pdf/img", { imageFormat: "png", dpi: "300" })]);
  assert.deepEqual(caveats.slice(0, 2), [[], [`"${api("misc/extract-images")}" keeps only part of the document`]]);
  assert.equal(chain.plan("IMAGE", "PDF").routes.at(-1)[0].operation, api("misc/create-portfolio"));
});

test("a route ends with what the server hands over", () => {
  assert.deepEqual(chain.plan("PDF", "WORD").routes[0], [step("convert/pdf/word", { outputFormat: "doc" })]);
  assert.deepEqual(chain.plan("PDF", "HTML").routes, [[step("convert/pdf/html")]]);
  assert.deepEqual(chain.plan("PDF", "ZIP").routes, []);
  assert.deepEqual(chain.plan("PDF_ENCRYPTED", "PDF").routes[0][0].needs, ["password"]);
});

test("an extension may stand for a format, whose name wins", () => {
  const catalog = { formats: { WAV: ["w"], RAW: ["wav", "raw"] }, operations: { pack: tool("RAW", "WAV") } };
  const lengths = (from, to) => chain.plan(from, to, { catalog }).routes.map(({ length }) => length);
  assert.deepEqual([lengths("wav", "w"), lengths(".wav", "w"), lengths("w", "raw")], [[0], [1], []]);
  assert.ok(!chain.next([], { sourceFormat: "png" }).operations.includes(api("convert/svg/pdf")));
  assert.ok(chain.next([], { sourceFormat: "SVG" }).operations.includes(api("convert/svg/pdf")));
});

test("next leaves out what can never run", () => {
  const { operations } = chain.next([]);
  for (const path of ["general/overlay-pdfs", "general/extract-bookmarks", "form/form-detection/detect"]) {
    assert.ok(!operations.includes(api(path)), path);
  }
  assert.ok(chain.next('{"steps":[]}').operations.includes(api("general/overlay-pdfs")));
});

test("in generated catalogs every route and fix passes chain.check, and none is shorter", () => {
  const plain = ["A", "B", "C", "D", "E"];
  const format = fc.constantFrom(...plain, ...plain, ...plain, "ANY", "NONE");
  const value = fc.constantFrom("", "x", "y", "true");
  const condition = fc.record(
    { param: fc.constantFrom("p", "q"), matches: fc.array(value, { maxLength: 2 }), default: value },
    { requiredKeys: ["param", "matches"] },
  );
  const output = { produces: format, arity: fc.constantFrom("SISO", "SIMO", "MISO") };
  const declaration = fc.record({
    accepts: fc.array(format, { minLength: 1, maxLength: 2 }),
    cases: fc.array(fc.record({ when: fc.array(condition, { maxLength: 2 }), ...output }), { maxLength: 3 }),
    ...output,
  });
  const property = fc.property(fc.array(declaration, { minLength: 2, maxLength: 7 }), (declarations) => {
    const formats = Object.fromEntries(plain.map((name) => [name, []]));
    checkRoutesAndFixes(samewise.catalog({ formats, operations: { ...declarations } }));
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("routes rank by steps, ANY, parameters, accepted formats and name, and there are five at most", () => {
  const selects = { cases: [{ when: [{ param: "p", matches: ["x"] }], produces: "B", arity: "SISO" }] };
  const catalog = {
    a: tool("ANY", "B"),
    b: tool("A", "C", selects),
    c: tool("A C", "B"),
    e: tool("A", "B"),
    d: tool("A", "B"),
    f: tool("ANY C", "B"),
  };
  assert.deepEqual(
    chain.plan("a", "b", { catalog }).routes.map(([{ operation }]) => operation),
    ["d", "e", "c", "b", "a"],
  );
});

test("a step carries what selects its output, or what the user must supply", () => {
  assert.deepEqual(chain.plan("PDF", "TEXT").routes, [[step("convert/pdf/text", { outputFormat: "txt" })]]);
  assert.deepEqual(chain.plan("PDF", "PDF_ENCRYPTED").routes, [
    [{ ...step("security/add-password"), needs: ["password"] }],
  ]);
  assert.deepEqual(chain.plan("PDF", "pdf").routes, [[]]);
});

test("a fix after an uncertain step takes all that it may produce", () => {
  const { diagnostics } = chain.lint([step("convert/pdf/text"), step("misc/repair")]);
  const { possible, fix } = diagnostics.find(({ code }) => code === "format-mismatch");
  assert.deepEqual([possible, fix], [["TEXT", "WORD"], [step("convert/file/pdf")]]);
});

test("what can follow a lock is known however long ago it was made, and in an Automate file has a tool", () => {
  const saved = JSON.stringify({ operations: [{ operation: "addPassword", parameters: { password: "x" } }] });
  assert.deepEqual(chain.next(saved).operations, [api("security/remove-password")]);
  const steps = [step("security/add-password", { password: "x" }), step("filter/filter-file-size")];
  assert.ok(!chain.next(steps).operations.includes(api("misc/repair")));
});

test("an operation with thirty switches can be planned", () => {
  const cases = Array.from({ length: 30 }, (_, i) => when(`switch${i}`, ["true"], `F${i}`));
  const [[{ parameters }]] = chain.plan("A", "Z", { catalog: { a: tool("A", "Z", { cases }) } }).routes;
  assert.deepEqual(Object.values(parameters), Array(30).fill("false"));
});

test.run();
