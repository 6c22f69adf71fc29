// Builds build/playground, a folder for any static host, from the browser bundle that users import.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { ROOT, writeWhole } from "./files.js";

const SOURCE = "bindings/playground";
const OUTPUT = "build/playground";

/**
 * The licence of each package that is bundled, which must travel with its code.
 * @param {string[]} inputs
 */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const licences = [...folders].sort().flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(ROOT, folder, file), "utf8")}`),
  );
  return licences.join("\n\n");
}

export async function buildPlayground() {
  const options = { outdir: OUTPUT, minify: true, tsconfigRaw: {}, alias: { samewise: "./build/browser.js" } };
  const page = await bundle({ ...options, entryPoints: [`${SOURCE}/main.ts`, `${SOURCE}/style.css`] });
  // Without this condition micromark would decode entities through a DOM, which a worker lacks.
  const worker = await bundle({ ...options, entryPoints: [`${SOURCE}/worker.ts`], conditions: ["worker"] });
  writeWhole(join(ROOT, OUTPUT, "licences.txt"), licencesOf([...page, ...worker]));
  for (const file of ["index.html", "icon.svg"])
    writeWhole(join(ROOT, OUTPUT, file), readFileSync(join(ROOT, SOURCE, file)));
}
