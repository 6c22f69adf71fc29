import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { builtInCatalog } from "../../scripts/built-in-catalog.js";
import { refusal, samewise, shown } from "../support/core.js";
import { readOutside, withOutside } from "../support/outside.js";
import { api, codes, findings, step, tool } from "./support.js";

const { chain } = samewise;
const faults = (catalog) => shown(refusal(() => samewise.catalog(catalog)));
const compact = (catalog) => chain.catalog({ catalog }).catalog;
const describe = (paths, schemas) => ({ text: JSON.stringify({ openapi: "3.1.0", paths, components: { schemas } }) });
const post = (schema, more) => ({ post: { requestBody: { content: { "multipart/form-data": { schema } } }, ...more } });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const parametersOf = (schema, schemas) =>
  compact(describe({ "/a": post(schema) }, schemas)).operations["/a"].parameters;

test("the built-in catalog is its data files, and passes the checks of any other", () => {
  assert.deepEqual(compact(builtInCatalog()), chain.catalog().catalog);
});

test("text is a catalog's content, and never a file's name", () => {
  assert.deepEqual(compact("a: { accepts: [A], produces: A, arity: SISO }").operations, { a: tool("A", "A") });
  assert.match(faults("sterling")[0], /rather than its name\. Did you mean "stirling"\?/);
});

test("a catalog without operations says so", () => {
  assert.match(faults(describe({ "/a": { get: {} } }))[0], /has no operation, since none of its paths takes a POST/);
  assert.deepEqual(findings(chain.lint([{ operation: "a" }], { catalog: {} })), [
    "ERROR unknown-operation empty-catalog",
  ]);
});

test("a condition's paramDefault is its default", () => {
  const cases = [{ when: [{ param: "p", matches: ["x"], paramDefault: "x" }], produces: "B", arity: "SISO" }];
  const { output } = chain.tool("a", { catalog: { a: tool("A", "A", { cases }) } });
  assert.deepEqual([output.format, output.certain], ["B", true]);
});

test("an operation's name starts with the base path of its nearest server", () => {
  const variables = { host: { default: "example.org" }, version: { default: "v2" } };
  const paths = { "/a": post({}), "/b": { ...post({}), servers: [{ url: "/other/" }] } };
  const names = (servers, described = paths) =>
    Object.keys(compact({ openapi: "3.0.3", servers, paths: described }).operations);
  assert.deepEqual(names([{ url: "https://{host}/api/{version}", variables }]), ["/api/v2/a", "/other/b"]);
  assert.deepEqual([names([{ url: "https://example.org" }])[0], names([{ url: "/" }])[0]], ["/a", "/a"]);
  // Stirling adds its own base to a step's path.
  assert.deepEqual(names([{ url: "/stirling" }], { [api("misc/repair")]: post({}) }), [api("misc/repair")]);
});

test("a templated path is called with values for its variables", () => {
  const catalog = describe({ "/jobs/{id}/run.{type}": post({}, { "x-stirling-io": tool("PDF", "PDF") }) });
  const lint = (operation) => findings(chain.lint([{ operation }], { catalog }));
  assert.deepEqual(lint("/jobs/7/run.json"), []);
  assert.deepEqual(lint("/jobs/{id}/run.{type}"), ["ERROR unknown-operation path-parameter"]);
  for (const path of ["/jobs//run.json", "/jobs/7/8/run.json", "/jobs/7/run."]) {
    assert.deepEqual(lint(path), ["ERROR unknown-operation not-in-catalog"], path);
  }
});

test("a path item in another file is refused by name", () => {
  const paths = { "/a": post({}), "/b": { $ref: "paths/b.yaml" } };
  assert.match(faults(describe(paths))[0], /The path "\/b" is described in another file/);
});

test("additionalProperties lets other parameters pass, and judges their values", () => {
  const lint = (additionalProperties) => {
    const path = post({ properties: { a: {} }, additionalProperties }, { "x-stirling-io": tool("PDF", "PDF") });
    return findings(chain.lint([{ operation: "/a", parameters: { b: "x" } }], { catalog: describe({ "/a": path }) }));
  };
  assert.deepEqual([lint(true), lint({ type: "integer" })], [[], ["ERROR bad-parameter type"]]);
  assert.deepEqual(lint(false), ["WARN unknown-parameter not-in-catalog"]);
});

test("schemas combine as the specification has it", () => {
  const schemas = { Low: { type: "number", minimum: 1, maximum: 9 }, Id: { readOnly: true }, Nil: { type: "null" } };
  const properties = {
    anything: { oneOf: [{ type: "integer" }, {}] },
    nullable: { anyOf: [ref("Low"), ref("Nil")] },
    both: { minimum: 5, exclusiveMinimum: 0 },
    tighter: { allOf: [ref("Low"), { type: "integer", exclusiveMinimum: 1, exclusiveMaximum: 20 }] },
    common: { allOf: [{ enum: ["a", "b"] }, { enum: ["b", "c"] }] },
    choice: { enum: ["a", null, ""] },
    id: ref("Id"),
    key: { format: "password" },
  };
  assert.deepEqual(parametersOf({ required: ["id"], properties }, schemas), {
    anything: {},
    nullable: { type: "number", min: 1, max: 9 },
    both: { min: 5 },
    tighter: { type: "integer", min: 1, exclusiveMin: true, max: 9 },
    common: { values: ["b"] },
    choice: { values: ["a", ""] },
    id: {},
    key: { secret: true },
  });
});

test("what stands beside a $ref counts in 3.1, and not in 3.0", () => {
  const schemas = { Body: { properties: { a: { ...ref("Level"), maximum: 3 } } }, Level: { maximum: 9 } };
  const paths = { "/a": post({ ...ref("Body"), required: ["a"] }) };
  const read = (openapi) => compact({ openapi, paths, components: { schemas } }).operations["/a"].parameters;
  assert.deepEqual([read("3.0.3"), read("3.1.0")], [{ a: { max: 9 } }, { a: { max: 3, required: true } }]);
});

test("on a later server, what rests only on unpacking is a warning", () => {
  const names = ["misc/ocr-pdf", "convert/pdf/word", "convert/file/pdf", "general/merge-pdfs", "misc/repair"];
  const paths = Object.fromEntries(names.map((name) => [api(name), post({})]));
  paths[api("misc/repair")] = post({}, { "x-stirling-io": tool("PDF", "PDF") });
  const catalog = compact(describe(paths));
  const last = (...steps) => findings(chain.lint(steps, { catalog })).at(-1);
  const word = step("convert/pdf/word", { outputFormat: "odt" });
  assert.equal(last(word, step("convert/file/pdf")), "WARN format-mismatch unpacking");
  assert.equal(
    last(step("misc/ocr-pdf", { sidecar: true }), step("general/merge-pdfs")),
    "WARN format-mismatch unpacking",
  );
  assert.equal(last(word, step("misc/repair")), "ERROR format-mismatch format");
});

test("a catalog that cannot be used says why and where", () => {
  assert.deepEqual(faults({ text: "a:\n  accepts: [A]\n  produces: A\n  arity: SOSO\n" }), [
    '4:10: error bad-value: "arity" must be SISO, SIMO, MISO or MIMO, not "SOSO". Did you mean "SISO"?',
  ]);
  assert.deepEqual(faults({ a: { accepts: ["A"], arity: "SISO" } }), [
    'error missing-field: The field "produces" is missing',
  ]);
  assert.deepEqual(faults({ formats: { WAV: [] }, operations: { a: tool("WAV", "WAW") } }), [
    'error unknown-reference: The format "WAW" is not among the catalog\'s "formats". Did you mean "WAV"?',
  ]);
  assert.deepEqual(faults({ samewiseCatalog: 2, operations: {} }), [
    "error bad-value: This release reads catalogs of version 1. Upgrade Samewise",
  ]);
  assert.deepEqual(faults({ text: '{"swagger":"2.0"}' }), [
    "1:12: error bad-value: Only OpenAPI 3 can be read. Convert this description",
  ]);
  assert.match(
    faults(describe({ "/a": post(ref("Gone")) }, {}))[0],
    /unknown-reference: Nothing in this file is at "#.*Gone"/,
  );
});

test("a file that is no catalog draws one finding", () => {
  assert.deepEqual(faults(readFileSync("package.json")), [
    "1:1: error wrong-type: This is neither a catalog nor an OpenAPI description",
  ]);
});

test("an operation may have the name of one of the format's own members", () => {
  const catalog = { operations: tool("A", "B"), text: tool("A", "A"), openapi: tool("A", "A") };
  assert.deepEqual(codes(chain.check([{ operation: "operations" }, { operation: "text" }], { catalog })), [
    "1 format-mismatch",
  ]);
});

test("$ref and allOf are followed, also in a cycle", () => {
  const schemas = {
    A: { allOf: [ref("B~1C"), { required: ["b"], properties: { a: ref("Level") } }] },
    "B/C": { allOf: [ref("A")], properties: { b: { type: ["string", "null"] }, fileInput: { format: "binary" } } },
    Level: { type: "integer", exclusiveMinimum: 0, maximum: 9, default: 1 },
  };
  assert.deepEqual(parametersOf(ref("A"), schemas), {
    a: { default: 1, type: "integer", min: 0, exclusiveMin: true, max: 9 },
    b: { type: "string", required: true },
  });
});

test("what stands under oneOf is optional, and takes the values of every alternative", () => {
  const kind = (value, more) => ({
    required: ["kind", "size"],
    properties: { kind: { type: "string", const: value }, ...more },
  });
  const oneOf = [kind("a", { size: { type: "integer" } }), kind("b", { size: { type: "string" } })];
  assert.deepEqual(parametersOf({ oneOf }), { kind: { type: "string", values: ["a", "b"] }, size: {} });
});

test("a list has the facts of its items, even if it is its own item", () => {
  const properties = { files: { type: "array", items: { type: "string", format: "binary" } }, tree: ref("Tree") };
  assert.deepEqual(parametersOf({ properties }, { Tree: { type: "array", items: ref("Tree") } }), {
    files: { type: "file", list: true },
    tree: { list: true },
  });
});

test("parameters that lie in another file are not judged", () => {
  assert.equal(parametersOf({ $ref: "other.yaml#/A" }), undefined);
});

test("a server's declaration wins, the built-in one stands in, and any other operation is undeclared", () => {
  const own = post({}, { "x-stirling-io": { ...tool("PDF", "HOLOGRAM"), newKey: 1 } });
  const catalog = describe({
    [api("misc/repair")]: own,
    [api("misc/flatten")]: post({}),
    [api("misc/new")]: post({}),
    "/get": { get: {} },
  });
  const steps = [api("misc/repair"), api("misc/flatten"), api("misc/new"), "/get"].map((operation) => ({ operation }));
  const result = chain.lint(steps, { catalog });
  assert.deepEqual(codes(result), ["1 format-mismatch", "2 undeclared-operation", "3 unknown-operation"]);
  assert.doesNotMatch(result.diagnostics[2].message, /built-in/);
});

test("a fact that would never be checked is refused, as are cases without a declaration", () => {
  const withFacts = (facts) => ({ a: tool("A", "A", { parameters: { level: facts } }) });
  assert.match(faults(withFacts({ enum: [1] }))[0], /unknown-field: There is no field "enum" here.* values,/);
  assert.deepEqual(compact(withFacts({ description: "How much" })).operations, withFacts({ description: "How much" }));
  assert.equal(faults({ a: { cases: [], parameters: {} } }).length, 3);
});

test("a faulty x-stirling-io is refused with its path in the description", () => {
  const paths = (declaration) =>
    refusal(() => compact(describe({ "/a": post({}, { "x-stirling-io": declaration }) }))).diagnostics.map(
      ({ code, path }) => `${code} ${path.replace("/paths/~1a/post/x-stirling-io", "$")}`,
    );
  assert.deepEqual(paths(tool("A", "A", { arity: "SOSO" })), ["bad-value $/arity"]);
  assert.deepEqual(paths({ accepts: ["A"], arity: "SISO" }), ["missing-field $/produces"]);
  assert.deepEqual(paths("PDF to PDF"), ["wrong-type $"]);
});

test("an operation that the description gives no parameter is not judged on them", () => {
  for (const path of [{ post: {} }, post({ type: "object" }), post(ref("Loop"))]) {
    assert.deepEqual(compact(describe({ "/a": path }, { Loop: ref("Loop") })).operations, { "/a": {} });
  }
  assert.deepEqual(parametersOf({ properties: { fileInput: {} } }), {});
});

test("odd but legal schemas demand no more than they say", () => {
  const properties = {
    id: { type: "string", readOnly: true },
    json: { type: "string", contentMediaType: "application/json" },
    inline: { type: "string", contentMediaType: "image/png", contentEncoding: "base64" },
    upload: { contentMediaType: "image/png" },
    pages: { oneOf: [{ type: "integer" }, { type: "array", items: { type: "integer" } }] },
    mode: { enum: ["a", "b", "a", "b"] },
  };
  assert.deepEqual(parametersOf({ required: ["id"], properties }), {
    id: { type: "string" },
    json: { type: "string" },
    inline: { type: "string" },
    upload: { type: "file" },
    pages: { type: "integer", list: true },
    mode: { values: ["a", "b"] },
  });
});

test("thousands of alternatives are gathered, each value once", () => {
  const values = Array.from({ length: 3000 }, (_, i) => `v${i}`);
  const oneOf = [...values, "v0"].map((value) => ({ const: value }));
  assert.deepEqual(parametersOf({ properties: { a: { oneOf } } }), { a: { values } });
});

test("a form's schema is preferred, whatever stands before it", () => {
  for (const type of ["multipart/form-data; charset=utf-8", "application/x-www-form-urlencoded"]) {
    const content = { "application/pdf": {}, [type]: { schema: { properties: { a: {} } } } };
    assert.deepEqual(compact(describe({ "/a": { post: { requestBody: { content } } } })).operations["/a"].parameters, {
      a: {},
    });
  }
});

test("an operation's query parameter replaces its path's, and an object is sent as its properties", () => {
  const query = (name, more) => ({ name, in: "query", ...more });
  const schema = { type: "object", properties: { dpi: { type: "integer" } } };
  const parameters = [query("a"), query("request", { schema }), query("deep", { schema, style: "deepObject" })];
  const path = { parameters: [query("a", { required: true })], post: { parameters } };
  assert.deepEqual(compact(describe({ "/a": path })).operations["/a"].parameters, {
    a: {},
    dpi: { type: "integer" },
    deep: { type: "object" },
  });
});

test("a description's vocabulary is its list of formats", () => {
  const text = "openapi: 3.0.3\npaths: { /a: { post: {} } }\nx-stirling-io-vocabulary: { formats: [WAV, CSV] }\n";
  assert.deepEqual(compact({ text }).formats, { WAV: [], CSV: ["csv"] });
});

test("<< merges in a YAML catalog", () => {
  const text = "a: &plain { accepts: [A], produces: A, arity: SISO }\nb: { <<: *plain, produces: B }\n";
  assert.deepEqual(compact({ text }).operations.b, tool("A", "B"));
  assert.match(faults({ text: `${text}---\n${text}` })[0], /A second YAML document/);
});

test("a catalog of two documents reports each fault once", () => {
  const { diagnostics } = refusal(() => samewise.catalog({ text: "a: {}\na: {}\n---\nb: {}\n" }));
  assert.deepEqual(
    diagnostics.map(({ code, line }) => `${code} ${line}`),
    ["duplicate-key 2", "syntax 4"],
  );
});

withOutside(test)(
  "the built-in parameters are those of Stirling's description, and its compact form reads back",
  () => {
    const imported = compact({ text: readOutside("stirling/openapi-2026-07.json") });
    const builtIn = Object.entries(JSON.parse(readFileSync("catalogs/stirling.json")).operations).filter(
      ([, { parameters }]) => parameters,
    );
    assert.equal(builtIn.filter(([, { accepts }]) => accepts).length, 87);
    for (const [name, operation] of builtIn) assert.deepEqual(operation, imported.operations[name]);
    assert.deepEqual(compact(imported), imported);
  },
);

test.run();
