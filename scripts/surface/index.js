// The names that programs can depend on, read from the built product.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import ts from "typescript";
import { ROOT, WASM } from "../files.js";
import { JAVA, host as java } from "../hosts/java.js";
import { PYTHON, host as python } from "../hosts/python.js";

const require = createRequire(import.meta.url);

/**
 * @param {string} program
 * @param {...string} args
 */
const outputOf = (program, ...args) =>
  execFileSync(program, args, { cwd: ROOT, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });

/**
 * @param {string} text
 * @param {RegExp} pattern with one group
 */
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, name = ""]) => name);

function coreNames() {
  const codeLists = readdirSync(join(ROOT, "assembly")).map((folder) => join(ROOT, "assembly", folder, "codes.ts"));
  const codes = codeLists
    .filter(existsSync)
    .flatMap((path) => found(readFileSync(path, "utf8"), /const \w+ = "(.+)";/g));
  /** @type {string[]} */
  const methods = require(join(ROOT, "build/node.cjs")).loadSync().core.info().methods;
  return [
    ...methods.map((name) => `method ${name}`),
    ...codes.map((code) => `code ${code}`),
    ...WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(WASM))).map(({ name }) => `export ${name}`),
  ];
}

function commandNames() {
  /** @param {...string} command */
  const help = (...command) => outputOf(process.execPath, "bindings/cli/samewise.cjs", ...command, "--help");
  return found(help(), /^ {2}([a-z]+) {2}/gm).flatMap((command) => [
    command,
    ...found(help(command), /^ +(?:-\w, )?(--[\w-]+)/gm).map((flag) => `${command} ${flag}`),
  ]);
}

function typeScriptNames() {
  const { types, exports } = require(join(ROOT, "package.json"));
  const program = ts.createProgram([join(ROOT, types)], {
    module: ts.ModuleKind.NodeNext,
    types: [],
    lib: ["lib.es5.d.ts"],
  });
  const checker = program.getTypeChecker();
  const entry = program.getSourceFile(join(ROOT, types));
  const module = entry && checker.getSymbolAtLocation(entry);
  if (!module) throw new Error(`${types} is missing. Run 'npm run build'`);
  const names = checker.getExportsOfModule(module).flatMap((symbol) => {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const members = type.isUnion()
      ? type.types.filter((option) => option.isStringLiteral()).map(({ value }) => ` "${value}"`)
      : type.flags & ts.TypeFlags.StructuredType && !checker.isArrayLikeType(type)
        ? type.getProperties().map(({ name }) => `.${name}`)
        : [];
    return ["", ...members].map((member) => symbol.name + member);
  });
  return [...Object.keys(exports).map((path) => `import samewise${path.slice(1)}`), ...names];
}

function pythonNames() {
  python.prepare();
  return outputOf(PYTHON, "scripts/surface/names.py").trim().split(/\r?\n/);
}

/** A result may gain components, so only the records that users make have a constructor to keep. */
const MADE_BY_USERS = ["Step", "Observation$Event", "Core$Call", "Conform$Tolerance"];
const OF_EVERY_TYPE = / (toString|hashCode|equals|valueOf)\(|\[\] values\(/;

function javaNames() {
  const command = java.adapter();
  const [classes = ""] = command[command.indexOf("-classpath") + 1]?.split(delimiter) ?? [];
  const folder = join(classes, "dev/samewise");
  const files = readdirSync(folder).filter((name) => name.endsWith(".class"));
  const listing = outputOf(`${JAVA}p`, "-public", ...files.map((name) => join(folder, name)));
  const blocks = listing.replace(/\b(?:[a-z]+\.)+(?=[A-Z])/g, "").split(/^\}/m);
  const types = blocks.flatMap((block) => {
    const [, name = "", head = ""] = /^public (?:\w+ )*?(?:class|interface) ([\w$]+)(.*)/m.exec(block) ?? [];
    return name
      ? { name, isRecord: head.includes("extends Record"), members: found(block, /^ +public (?:final )?(.*);/gm) }
      : [];
  });
  // A type that is nested in a hidden one is hidden too.
  const visible = types.filter(({ name }) => types.some((outer) => outer.name === name.split("$")[0]));
  return visible.flatMap(({ name, isRecord, members }) => {
    const isResult = isRecord && !MADE_BY_USERS.includes(name);
    const kept = members.filter(
      (member) => !OF_EVERY_TYPE.test(member) && !(isResult && member.startsWith(`${name}(`)),
    );
    return [name, ...kept.map((member) => `${name}: ${member}`)];
  });
}

/** `missing` names what this machine lacks to read one. @type {Record<string, { read(): string[], missing?(): string | undefined }>} */
export const SURFACES = {
  core: { read: coreNames },
  command: { read: commandNames },
  typescript: { read: typeScriptNames },
  python: { read: pythonNames, missing: python.missing },
  java: { read: javaNames, missing: java.missing },
};

/** @param {string} surface */
export const listPath = (surface) => join(ROOT, "test/api/surface", `${surface}.txt`);

/** @param {string} surface */
export const listedNames = (surface) => found(readFileSync(listPath(surface), "utf8"), /^(.+)$/gm);
