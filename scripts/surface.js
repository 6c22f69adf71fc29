// `npm run surface`: adds the public names that are new to the lists in test/api/surface. It never removes one.
import { writeWhole } from "./files.js";
import { listedNames, listPath, SURFACES } from "./surface/index.js";

for (const [name, { read }] of Object.entries(SURFACES)) {
  const names = new Set([...listedNames(name), ...read()]);
  writeWhole(listPath(name), `${[...names].sort().join("\n")}\n`);
}
