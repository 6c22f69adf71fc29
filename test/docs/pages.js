import { readdirSync, readFileSync } from "node:fs";

const paths = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

export const PAGES = paths
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));
