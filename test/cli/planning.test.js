// next, plan and catalog.
import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise as library } from "../support/core.js";
import { samewise } from "./run.js";

const AUDIO = "fixtures/examples/audio.catalog.yaml";
const audio = (args, input) => samewise([...args, "--catalog", AUDIO], { input });

test("next lists what can follow a pipeline, or a format", () => {
  assert.equal(audio(["next", "-"], "steps:\n  - operation: encode\n").stdout, "decode\n");
  const { stdout } = audio(["next", "--source", "flac", "--format", "json"]);
  assert.deepEqual(JSON.parse(stdout), { operations: ["decode", "transcribe"] });
  assert.equal(audio(["next", "--source", "text"]).status, 1);
});

test("next warns when the last step rules nothing out", () => {
  const { status, stdout, stderr } = audio(["next", "-"], "steps:\n  - operation: encod\n");
  assert.deepEqual([status, stdout.includes("transcribe")], [0, true]);
  assert.match(stderr, /^<stdin>:2:16: error unknown-operation: .*\nwarning: What the last step produces is unknown/s);
  assert.equal(audio(["next", "-"], "steps: [{operation: encod}, {operation: encode}]").stderr, "");
});

test("the picture marks a step that cannot be read", () => {
  assert.match(audio(["lint", "--explain", "-"], "steps: [{operation: encode}, 7]").stdout, /2 +✗ +\(no operation\)/);
});

test("stirling names the built-in catalog, as it does in the library", () => {
  const route = ["plan", "--from", "word", "--to", "pdf"];
  assert.deepEqual(samewise([...route, "--catalog", "stirling"]), samewise(route));
  assert.deepEqual(samewise(["catalog", "stirling"]), samewise(["catalog"]));
});

test("next shows why a pipeline cannot be read", () => {
  const { status, stderr } = audio(["next", "-"], '{"steps": [,]}');
  assert.equal(status, 2);
  assert.match(stderr, /^<stdin>:1:12: error syntax: /);
});

test("plan prints each route with its formats and parameters", () => {
  const { status, stdout } = audio(["plan", "--from", "video", "--to", "flac"]);
  assert.equal(status, 0);
  assert.equal(stdout.split("\n\n")[0].trimEnd(), "1. VIDEO → WAV → FLAC\n   extract-audio\n   encode (codec=flac)");
});

test("a step that needs a value from the user shows the format that it then makes", () => {
  const { stdout } = samewise(["plan", "--from", "word", "--to", "pdf_encrypted"]);
  assert.match(stdout, /^1\. WORD → PDF → PDF_ENCRYPTED\n.*\n.*add-password \(needs /);
});

test("plan takes extensions, and says what speaks against a route", () => {
  const { stdout } = samewise(["plan", "--from", "pdf", "--to", "png"]);
  assert.match(
    stdout,
    /^1\. PDF → PNG\n.*pdf\/img \(imageFormat=png, dpi=300\)\n\n2\..*\n.*\n {3}but .* keeps only part/,
  );
});

test("next prints no secret, whether it refuses the file or warns of it", () => {
  for (const rest of ["}]}", "},]}"]) {
    const { stderr } = audio(
      ["next", "-"],
      `{"steps": [{"operation": "lock", "parameters": {"password": "sesame"}${rest}`,
    );
    assert.match(stderr, /"password"/);
    assert.doesNotMatch(stderr, /sesame/);
  }
});

test("plan tells no route from no need", () => {
  const none = { status: 1, stdout: "", stderr: "samewise: No route leads from text to wav\n" };
  assert.deepEqual(audio(["plan", "--from", "text", "--to", "wav"]), none);
  assert.equal(audio(["plan", "--from", "wav", "--to", "wav"]).stdout, "No step is needed\n");
});

test("catalog prints the built-in one within 120 columns, and reads its own output unchanged", () => {
  const { stdout } = samewise(["catalog"]);
  assert.deepEqual(JSON.parse(stdout), library.chain.catalog().catalog);
  assert.deepEqual(stdout.match(/^.{121,}$/gm), null);
  assert.equal(samewise(["catalog", "-"], { input: stdout }).stdout, stdout);
});

test("catalog imports OpenAPI, an operation a line, and keeps a number's digits", () => {
  const schema = "{properties: {gain: {type: number, maximum: 1.50}}}";
  const input = `openapi: 3.0.0\npaths:\n  /amplify:\n    post: {requestBody: {content: {multipart/form-data: {schema: ${schema}}}}}\n`;
  const { stdout } = samewise(["catalog", "-"], { input });
  assert.ok(stdout.includes('"/amplify": {"parameters": {"gain": {"type": "number", "max": 1.50}}}'), stdout);
});

test.run();
