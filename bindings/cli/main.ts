import { loadSync } from "../js/src/node.js";
import { serveLines } from "./serve-lines.js";

const samewise = loadSync();
serveLines((lines) => lines.map(samewise.send));
