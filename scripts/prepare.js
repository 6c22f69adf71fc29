// Builds the library and the command when npm installs from a clone or a git URL.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files.js";
import { run } from "./run.js";

const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: fromGit } = process.env;
if (fromGit && npm_config_global === "true" && npm_config_install_links !== "true") {
  // npm would report success, and leave a link to a clone that it then deletes.
  console.error("To install Samewise globally from a git URL, add --install-links");
  process.exit(1);
}

// A global install from a git URL, which is how pre-commit installs a hook, comes here without the build's packages.
if (!existsSync(join(ROOT, "node_modules/esbuild"))) {
  run(["npm", "ci", "--global=false", `--prefix=${ROOT}`, "--ignore-scripts", "--include=dev", "--no-audit"]);
}
run([process.execPath, "scripts/build-js.js", "--declarations"]);
