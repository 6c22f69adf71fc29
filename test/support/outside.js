// Other people's files, which lie beside the checkout and are read in place.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { needing } from "./skip.js";

const OUTSIDE = new URL("../../../shared/outside/", import.meta.url);

export const hasOutside = existsSync(OUTSIDE);
export const outsidePath = (path) => fileURLToPath(new URL(path, OUTSIDE));
export const readOutside = (path) => readFileSync(outsidePath(path), "utf8");
export const readOutsideJson = (path) => JSON.parse(readOutside(path));

/** The function with which to declare tests that read these files. Read them inside the test. */
export const withOutside = (test) => needing(test, hasOutside ? undefined : "../shared/outside");
