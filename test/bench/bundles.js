// What each browser entry adds to a front end.
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

export const CHECK_KB_MAX = 35;

/** Minified, and gzipped at the level that servers use by default. */
export function gzippedBundleKb(entry) {
  const stdin = { contents: `export * from "${entry}";`, resolveDir: "." };
  const options = { stdin, bundle: true, minify: true, format: "esm", tsconfigRaw: {}, write: false };
  return gzipSync(buildSync(options).outputFiles[0].contents).length / 1000;
}

export function bundleRows() {
  const [whole, check] = ["samewise", "samewise/check"].map(gzippedBundleKb);
  const target = `at most ${CHECK_KB_MAX} KB${check > CHECK_KB_MAX ? ": **missed**" : ""}`;
  return [
    ["`samewise`, bundled for a browser", "", "", `${whole.toFixed(1)} KB gzipped`, ""],
    ["`samewise/check`, bundled for a browser", "", "", `${check.toFixed(1)} KB gzipped`, target],
  ];
}
