// Builds the library and the command when npm installs from a clone or a git URL.
//
// npm warns of any tarball that names a `prepare` script, although it never runs it there. So `prepack` runs this
// and takes that script out of package.json, and `postpack` puts it back.
import { installPackages, run } from "./run.js";

const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: fromGit } = process.env;
if (fromGit && npm_config_global === "true" && npm_config_install_links !== "true") {
  // npm would report success, and leave a link to a clone that it then deletes.
  console.error("To install Samewise globally from a git URL, add --install-links");
  process.exit(1);
}

// A global install from a git URL, which is how pre-commit installs a hook, comes here without the build's packages.
installPackages();
run([process.execPath, "scripts/build-js.js", "--declarations"]);
